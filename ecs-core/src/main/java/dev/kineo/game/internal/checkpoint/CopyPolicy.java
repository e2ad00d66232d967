package dev.kineo.game.internal.checkpoint;

import com.artemis.Archetype;
import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.Entity;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Ease;
import dev.kineo.action.Route;
import dev.kineo.action.RunSnapshot;
import dev.kineo.action.Task;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.run.OutcomePage;
import dev.kineo.action.internal.run.Program;
import dev.kineo.expr.Expression;
import dev.kineo.expr.internal.Datum;
import dev.kineo.game.internal.script.ScriptedInput;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.machine.Condition;
import dev.kineo.machine.Machine;
import dev.kineo.machine.Section;
import dev.kineo.machine.State;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Font;
import dev.kineo.scene.Immutable;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Pictures;
import dev.kineo.scene.Property;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Target;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Systems;
import dev.kineo.xml.internal.Folder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a checkpoint does with an object, which depends on its class alone. */
enum CopyPolicy {
    /** It cannot change, or is not state: only the reference is kept. */
    KEPT,

    /** Its fields are copied. */
    FIELDS,

    NUMBER_ARRAY,
    OBJECT_ARRAY,
    COLLECTION,
    MAP,

    /** A collection, map or optional that cannot be changed, though what it holds may. */
    FIXED;

    /** Values, descriptions, files, handles, and the parts of a world, whose state is copied from their own roots. */
    private static final List<Class<?>> KEPT_TYPES = List.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class,
            Enum.class,
            Class.class,
            Path.class,
            Action.class,
            Program.class,
            LeafModel.class,
            Ease.class,
            Route.class,
            ActionHandle.class,
            OutcomePage.class,
            RunSnapshot.class,
            Machine.class,
            State.class,
            Section.class,
            Condition.class,
            Value.class,
            Words.class,
            Effect.class,
            Target.class,
            Property.class,
            Immutable.class,
            Task.class,
            Expression.class,
            Datum.class,
            Subscription.class,
            Picture.class,
            Pictures.class,
            Bitmap.class,
            Sound.class,
            Font.class,
            Shader.class,
            TextStyle.class,
            SceneSettings.class,
            SceneDefinition.class,
            ObjectDefinition.class,
            Loader.class,
            Folder.class,
            ScriptedInput.class,
            World.class,
            BaseSystem.class,
            EnginePart.class,
            ComponentMapper.class,
            EntitySubscription.class,
            Entity.class,
            Aspect.Builder.class,
            Archetype.class,
            EntityTransmuter.class);

    private static final Pattern UNCHANGEABLE = Pattern.compile(
            "java\\.util\\.(Optional|ImmutableCollections\\$.*|Collections\\$(Unmodifiable|Empty|Singleton|Copies).*)");

    private static final Pattern PLAIN_LIBRARIES = Pattern.compile("(org\\.joml|com\\.artemis\\.utils)\\..*");

    private static final ClassValue<CopyPolicy> BY_CLASS = new ClassValue<>() {
        @Override
        protected CopyPolicy computeValue(Class<?> type) {
            return classify(type);
        }
    };

    static CopyPolicy of(Class<?> type) {
        return BY_CLASS.get(type);
    }

    /** Whether nothing that a field of this type can hold needs to be looked into. */
    static boolean keepsAll(Class<?> declared) {
        return declared.isPrimitive() || KEPT_TYPES.stream().anyMatch(kept -> kept.isAssignableFrom(declared));
    }

    private static CopyPolicy classify(Class<?> type) {
        if (keepsAll(type) || type.isSynthetic()) {
            return KEPT;
        }
        if (type.isRecord()
                && Stream.of(type.getRecordComponents())
                        .allMatch(part -> part.getType().isPrimitive())) {
            return KEPT;
        }
        if (type.isArray()) {
            return type.getComponentType().isPrimitive() ? NUMBER_ARRAY : OBJECT_ARRAY;
        }
        if (UNCHANGEABLE.matcher(type.getName()).matches()) {
            return FIXED;
        }
        if (Collection.class.isAssignableFrom(type)) {
            return COLLECTION;
        }
        if (Map.class.isAssignableFrom(type)) {
            return MAP;
        }
        if (type.isRecord()
                || Component.class.isAssignableFrom(type)
                || Systems.isCore(type)
                || PLAIN_LIBRARIES.matcher(type.getName()).matches()) {
            return FIELDS;
        }
        // A game's components have had their fields checked, so any other object is a callback, which is kept by
        // reference.
        return KEPT;
    }
}
