package dev.kineo;

import static dev.kineo.load.internal.compile.ScopedElement.reader;

import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.Functions;
import dev.kineo.input.Control;
import dev.kineo.load.internal.read.ControlReaders;
import dev.kineo.machine.internal.controls.LiveControls;
import java.util.List;
import java.util.function.Function;

/** A scene's controls, what expressions can ask of them, and the player's choice of their keys. */
final class ControlsModule implements KineoModule {
    @Override
    public String name() {
        return "controls";
    }

    @Override
    public void register(Registry registry) {
        registry.schema("controls.schema.xml");
        registry.effect("control", ControlReaders::control);
        registry.effect("rebind", reader(ControlReaders::rebind));
        registry.function("control(name)", AccessLevel.VARIABLES, call -> {
            String name = Functions.control(call);
            return (world, owner) -> LiveControls.of(world).read(owner, name);
        });
        registry.function("rebinding(name)", AccessLevel.VARIABLES, call -> {
            String name = Functions.control(call);
            return (world, owner) -> LiveControls.of(world).readRebinding(name) ? 1 : 0;
        });
        registry.textFunction("binding(name, attribute)", AccessLevel.WORLD, call -> {
            String name = Functions.control(call);
            Function<Control, List<String>> part = switch (call.quoted(1).orElse("")) {
                case "keys", "more" -> Control::moreKeys;
                case "less" -> Control::lessKeys;
                case "pad" -> Control::padParts;
                default ->
                    throw new IllegalArgumentException(
                            "binding needs to know what to show; give it 'keys', 'less', 'more' or 'pad'");
            };
            return (world, owner, out) -> out.append(
                    String.join(", ", part.apply(LiveControls.of(world).get(owner, name))));
        });
    }
}
