package dev.kineo.kit.atlases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.scene.Picture;
import dev.kineo.xml.LoadException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Damages a sound file of each format at random. The property {@code kineo.fuzz} makes the run longer. */
class AtlasFuzzTest {
    private static final int ROUNDS = Integer.getInteger("kineo.fuzz", 300);
    private static final List<String> NUMBERS =
            List.of("0", "-1", "0.5", "3", "16385", "2147483648", "1e308", "1e999", "NaN", "", "\"", "[]", "null");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    static Stream<String> files() {
        return Stream.concat(Stream.of("sprite.ase"), ArtFolder.FORMATS.keySet().stream());
    }

    @ParameterizedTest
    @MethodSource("files")
    void aDamagedFileCanBeShownOrIsRefusedWithACure(String name, @TempDir Path folder) throws IOException {
        ArtFolder art = new ArtFolder(folder);
        boolean binary = name.endsWith(".ase");
        byte[] sound = binary
                ? AsepriteFile.sample().bytes()
                : ArtFolder.FORMATS.get(name).getBytes(StandardCharsets.UTF_8);
        Random random = new Random(1);
        int rounds = binary ? 5 * ROUNDS : ROUNDS;
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            try {
                Picture atlas = art.read(name, damage(damage(sound, binary, random), binary, random));
                if ((long) atlas.bitmap().width() * atlas.bitmap().height() < 100_000) {
                    assertThat(atlas.bitmap().pixels()).isNotEmpty();
                }
                atlas.names().forEach(atlas::named);
            } catch (LoadException fault) {
                refused++;
                assertThat(fault.getMessage())
                        .as("round %s", round)
                        .containsPattern("[;?]|Save it")
                        .doesNotContain("Exception", "the module");
            }
        }
        assertThat(refused).isStrictlyBetween(0, rounds);
    }

    private static byte[] damage(byte[] bytes, boolean binary, Random random) {
        int at = random.nextInt(bytes.length + 1);
        int sort = random.nextInt(10);
        if (sort == 0 || at == bytes.length) {
            return Arrays.copyOf(bytes, at);
        }
        if (sort < 3) {
            return ArrayUtils.addAll(
                    Arrays.copyOf(bytes, at),
                    Arrays.copyOfRange(bytes, Math.min(bytes.length, at + random.nextInt(40)), bytes.length));
        }
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        Matcher number = NUMBER.matcher(text);
        if (!binary && sort < 8 && number.find(at)) {
            return (text.substring(0, number.start())
                            + NUMBERS.get(random.nextInt(NUMBERS.size()))
                            + text.substring(number.end()))
                    .getBytes(StandardCharsets.ISO_8859_1);
        }
        byte[] changed = bytes.clone();
        changed[at] = (byte) (random.nextBoolean() ? random.nextInt(-1, 4) : random.nextInt());
        return changed;
    }
}
