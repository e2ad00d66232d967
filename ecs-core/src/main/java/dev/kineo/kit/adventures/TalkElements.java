package dev.kineo.kit.adventures;

import dev.kineo.Registry;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.expr.AccessLevel;
import dev.kineo.kit.adventures.Components.Balloon;
import dev.kineo.kit.adventures.Components.SpeechLayer;
import dev.kineo.kit.adventures.Components.Spoken;
import dev.kineo.load.SceneElement;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Value;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Registers talking, and reads its elements. */
final class TalkElements {
    private static final double MILLISECONDS = 1000;

    private TalkElements() {}

    static void register(Registry registry) {
        TalkState state = new TalkState();
        Supplier<Talking> talking = registry.service(Talking.class, context -> new Talking(context, state));
        registry.state("talks", state);
        registry.component("spoken", Spoken.class);
        registry.component("speech layer", SpeechLayer.class);
        registry.description("say", Say.class);
        registry.description("choose", Choice.class);
        registry.description("any option", Choice.AnyOpen.class);
        registry.description("picked", Choice.Picked.class);
        registry.description("again", Choice.Again.class);

        registry.action("say", TalkElements::say);
        registry.action(
                "choose",
                element -> Choice.action(
                        element.children().stream().map(TalkElements::option).toList(), element.flag("again")));
        registry.effect(
                "endLine", element -> (world, entity, owner) -> talking.get().endLine());
        registry.effect("pick", element -> {
            Value number = element.value("option");
            return (world, entity, owner) -> talking.get().choose((int) number.get(world, owner) - 1);
        });

        registry.textFunction(
                "speech()",
                AccessLevel.WORLD,
                call -> (world, entity, out) -> talking.get().write(entity, out));
        registry.function(
                "speech.size",
                AccessLevel.WORLD,
                call -> (world, owner) -> talking.get().layout.textSize());
        registry.effect("balloon", element -> {
            int color = element.color("color");
            int edge = element.color("edge");
            return (world, entity, owner) -> {
                Balloon balloon = world.edit(entity).create(Balloon.class);
                balloon.color = color;
                balloon.edge = edge;
            };
        });
        registry.painter(
                Balloon.class, (balloon, surface) -> talking.get().layout.paint(balloon, surface));
    }

    private static Action say(SceneElement element) {
        element.mayEnter("obj", Talking.TALKING);
        Sound voice = element.resource("voice", Sound.class).orElse(null);
        return Actions.task(
                "say",
                new Say(element.target("obj").orElse(null), element.words("text"), seconds(element, voice), voice));
    }

    private static @Nullable Value seconds(SceneElement element, @Nullable Sound voice) {
        if (element.has("tm")) {
            Value time = element.value("tm");
            return (world, owner) -> time.get(world, owner) / MILLISECONDS;
        }
        try {
            return voice == null ? null : Value.of(voice.duration());
        } catch (AssetException unplayable) {
            element.place("voice").error(String.valueOf(unplayable.getMessage()));
            return null;
        }
    }

    private static Option option(SceneElement element) {
        Choice.Names name = new Choice.Names(element.lastingName("text"), element.lastingNameWithout("text"));
        Option option = new Option(
                new Choice.Offer(element.words("text"), element.condition().orElse(null), null),
                name,
                element.actions(),
                element.flag("last"));
        return element.flag("once") ? option.once() : option;
    }
}
