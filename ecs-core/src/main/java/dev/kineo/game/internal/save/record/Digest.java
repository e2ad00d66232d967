package dev.kineo.game.internal.save.record;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** A hash of JSON values. It goes by the bits of a number, since JVMs print some differently. */
final class Digest {
    private final ByteBuffer word = ByteBuffer.allocate(1 + Long.BYTES);
    private final MessageDigest digest;

    private Digest() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("every JVM has SHA-256", missing);
        }
    }

    static long of(JsonElement tree) {
        Digest digest = new Digest();
        digest.add(tree);
        return ByteBuffer.wrap(digest.digest.digest()).getLong();
    }

    private void add(JsonElement tree) {
        if (tree instanceof JsonObject object) {
            add('{', object.size());
            object.asMap().forEach((key, value) -> {
                add(key);
                add(value);
            });
        } else if (tree instanceof JsonArray array) {
            add('[', array.size());
            array.forEach(this::add);
        } else if (tree instanceof JsonPrimitive value && value.isNumber()) {
            Number number = value.getAsNumber();
            add(
                    number instanceof Long ? 'l' : 'd',
                    number instanceof Long ? number.longValue() : Double.doubleToLongBits(number.doubleValue()));
        } else if (tree.isJsonNull()) {
            add('n', 0);
        } else {
            add(tree.getAsString());
        }
    }

    private void add(String text) {
        add('s', text.length());
        digest.update(text.getBytes(StandardCharsets.UTF_8));
    }

    private void add(char kind, long bits) {
        digest.update(word.clear().put((byte) kind).putLong(bits).flip());
    }
}
