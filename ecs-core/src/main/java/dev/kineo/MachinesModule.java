package dev.kineo;

import static dev.kineo.load.internal.compile.ScopedElement.reader;

import dev.kineo.action.Actions;
import dev.kineo.load.internal.read.Conditions;
import dev.kineo.load.internal.read.CreateEffect;
import dev.kineo.load.internal.read.SetEffect;
import dev.kineo.load.internal.read.TriggerReaders;
import dev.kineo.machine.Machines;

/** What state machines react to, what changes them, and the kinds that every scene has. */
final class MachinesModule implements KineoModule {
    @Override
    public String name() {
        return "machines";
    }

    @Override
    public void register(Registry registry) {
        registry.schema("machines.schema.xml");
        registry.kinds("machines.kinds.xml");

        registry.trigger("click", reader(TriggerReaders::click));
        registry.trigger("press", reader(TriggerReaders.pointer(Machines::press)));
        registry.trigger("release", reader(TriggerReaders.pointer(Machines::release)));
        registry.trigger("enter", reader(TriggerReaders.pointer(Machines::enter)));
        registry.trigger("leave", reader(TriggerReaders.pointer(Machines::leave)));
        registry.trigger("drag", reader(TriggerReaders::drag));
        registry.trigger("drop", reader(TriggerReaders::drop));
        registry.trigger("key", reader(TriggerReaders::key));
        registry.trigger("on", element -> Machines.on(element.text("name")));

        registry.effect("set", reader(SetEffect::read));
        registry.effect("emit", element -> Actions.emit(element.text("name")));
        registry.effect("create", reader(CreateEffect::read));

        registry.action("when", reader(Conditions::when));
        registry.action("waitFor", reader(Conditions::waitFor));
    }
}
