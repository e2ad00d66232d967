package dev.kineo.kit.adventures;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.action.Task;
import dev.kineo.action.TaskRun;
import dev.kineo.kit.adventures.Components.Spoken;
import dev.kineo.machine.Condition;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The wait for an option. Once its turn has come, its run's numbers are the indexes of the options on show.
 *
 * <p>What the options hold is no part of it. They are the branches of an ordinary action round it, which learns of the pick through
 * {@link TalkState}, at the very microsecond. So a talk is saved at any depth as any action is.
 */
record Choice(List<Offer> offers) implements Task {
    static Action action(List<Option> options, boolean again) {
        Choice choice = new Choice(options.stream().map(option -> option.offer).toList());
        Action branches = Actions.delay(0);
        for (int i = options.size() - 1; i >= 0; i--) {
            Option option = options.get(i);
            Action then = again && !option.last
                    ? Actions.sequence(option.then, Actions.instant("again", new Again()))
                    : option.then;
            branches = Actions.when(new Picked(i + 1), then, branches);
        }
        Action round =
                Actions.when(new AnyOpen(choice.offers), Actions.sequence(Actions.task("choose", choice), branches));
        return again ? Actions.repeatWhile(new Picked(TalkState.AGAIN), round) : round;
    }

    @Override
    public void start(TaskRun run) {
        Talking.of(run.world()).refresh();
    }

    @Override
    public void stopped(TaskRun run) {
        Talking.of(run.world()).refresh();
    }

    @Override
    public boolean canBeSkipped() {
        return false;
    }

    /** @param once what its object remembers it by; null if it may be chosen again */
    record Offer(
            Words text, @Nullable Condition open, @Nullable Names once) {
        boolean isOpen(World world, int owner, List<Offer> all) {
            Spoken spoken = world.getMapper(Spoken.class).get(owner);
            return (spoken == null || once == null || !once.isAmong(spoken.options, all))
                    && (open == null || open.holds(world, owner));
        }
    }

    /**
     * An option is known by its text and by all the rest of it, so that a save still knows it when either has been edited.
     *
     * @param rest empty for an option of Java's
     */
    record Names(String text, String rest) {
        /** Where the text that was chosen still stands in the choice, an option with the same rest is a new one. */
        boolean isAmong(Map<String, String> chosen, List<Offer> choice) {
            return chosen.containsKey(text)
                    || (!rest.isEmpty()
                            && chosen.entrySet().stream()
                                    .anyMatch(earlier -> earlier.getValue().equals(rest)
                                            && choice.stream()
                                                    .map(Offer::once)
                                                    .noneMatch(other ->
                                                            other != null && other.text.equals(earlier.getKey()))));
        }
    }

    record AnyOpen(List<Offer> offers) implements Value {
        @Override
        public double get(World world, int owner) {
            return offers.stream().anyMatch(offer -> offer.isOpen(world, owner, offers)) ? 1 : 0;
        }
    }

    /** 1 if that is the answer which is waiting, which it then takes. */
    record Picked(int answer) implements Value {
        @Override
        public double get(World world, int owner) {
            TalkState state = Talking.of(world).state;
            boolean picked = state.answer == answer;
            state.answer = picked ? 0 : state.answer;
            return picked ? 1 : 0;
        }
    }

    record Again() implements Effect {
        @Override
        public void apply(World world, int entity, int owner) {
            Talking.of(world).state.answer = TalkState.AGAIN;
        }
    }
}
