package dev.kineo.scene.internal.artemis;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.World;
import com.artemis.utils.BitVector;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArtemisAccessTest {
    /** A field that is gone breaks the reflection. A new one may be state that a restore must put back. */
    @ParameterizedTest
    @CsvSource({
        "EntityManager, entities recycled limbo nextId entityBitVectors",
        "ComponentManager, mappers identityResolver entityToIdentity typeFactory",
        "ComponentMapper, components createTransmuter removeTransmuter pool purgatory",
        "ComponentPool, cache type",
        "DelayedComponentRemover, idBits batchProcessor",
        "BatchChangeProcessor, world asm changed purgatories deleted pendingPurge toPurge pool edited",
        "EntitySubscription, extra entities activeEntityIds insertedIds removedIds aspectCache",
        "EntitySubscription$SubscriptionExtra, inserted removed aspect aspectReflection listeners",
        "SystemInvocationStrategy, world disabled systems"
    })
    void artemisHasJustTheFieldsThatWereStudied(String type, String fields) throws ClassNotFoundException {
        assertThat(Stream.of(Class.forName("com.artemis." + type).getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()))
                        .map(Field::getName))
                .containsExactlyInAnyOrder(fields.split(" ", -1));
    }

    @Test
    void theSetsThatSpareAnIdleStepItsScansAreInPlaceAndLoseNoChange() {
        World world = new World();
        ArtemisAccess.skipIdleScans(world);
        for (BitVector bits : ArtemisAccess.partsOf(world).flags().subList(0, 3)) {
            assertThat(bits.getClass().getNestHost()).isEqualTo(ArtemisAccess.class);
            assertThat(bits.isEmpty()).isTrue();
            bits.set(700);
            assertThat(bits.isEmpty()).isFalse();
            bits.clear();
            assertThat(bits.get(700)).isFalse();
        }
    }
}
