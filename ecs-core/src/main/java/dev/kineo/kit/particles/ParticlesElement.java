package dev.kineo.kit.particles;

import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.action.Ease;
import dev.kineo.load.SceneElement;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Picture;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** Reads {@code <particles>}. */
final class ParticlesElement {
    private final Map<Quantity, Written> late = new EnumMap<>(Quantity.class);
    private final SceneElement element;

    private ParticlesElement(SceneElement element) {
        this.element = element;
    }

    static Action read(SceneElement element) {
        element.exclusive("rate", "count");
        element.exclusive("count", "tm");
        boolean burst = element.has("count");
        if (!burst && !element.has("rate")) {
            element.place()
                    .error(
                            "<particles> needs a rate or a count; give it rate for so many a second, or count for a burst");
        }
        if (element.has("world") && !element.flag("trail")) {
            element.place("world").error("only particles that trail stay in a world; add trail=\"1\", or remove world");
        }
        Emission emission = new ParticlesElement(element).emission(burst);
        return burst ? Actions.instant("particles", emission) : Actions.task("particles", emission);
    }

    private Emission emission(boolean burst) {
        StyleData style = style();
        String attribute = burst ? "count" : "rate";
        Range amount = element.has(attribute) && !isLate(attribute)
                ? parse(attribute, Written::parse).orElse(Range.of(0))
                : Range.of(0);
        try {
            for (double end : new double[] {amount.from(), amount.to()}) {
                Emitter.check(style, burst ? 0 : end, burst ? end : 0);
            }
        } catch (IllegalArgumentException refused) {
            element.place(attribute).error(String.valueOf(refused.getMessage()));
        }
        return new Emission(
                style,
                element.target("world").orElse(null),
                burst,
                amount,
                isLate(attribute) ? written(attribute) : null,
                late,
                element.has("tm") ? element.seconds("tm") : Emission.FOR_EVER);
    }

    private StyleData style() {
        Picture picture = element.resource("res", Picture.class)
                .orElseGet(() -> Picture.sheet("", Bitmap.fill(0xffffff, 1, 1), 1, 1));
        StyleData style = StyleData.of(picture)
                .withColors(element.color("color"), element.color(element.has("endColor") ? "endColor" : "color"));
        for (Quantity quantity : Quantity.values()) {
            if (isLate(quantity.attribute)) {
                late.put(quantity, written(quantity.attribute));
            } else if (element.has(quantity.attribute)) {
                style = style.with(
                        quantity,
                        parse(quantity.attribute, text -> Written.parse(text, quantity))
                                .orElse(quantity.usual));
            }
        }
        Ease usual = element.ease("ease");
        for (Change change : Change.values()) {
            Ease ease = element.has(change.attribute) ? element.ease(change.attribute) : usual;
            style = ease.equals(Ease.LINEAR) ? style : style.with(change, Easing.of(ease));
        }
        for (Option option : Option.values()) {
            style = element.flag(option.attribute) ? style.with(option) : style;
        }
        return element.has("blend") ? style.with(element.choice("blend", Blend.NORMAL)) : style;
    }

    private boolean isLate(String attribute) {
        return element.has(attribute)
                && (!element.isKnown(attribute) || StringUtils.containsAny(element.text(attribute), '{', '$'));
    }

    private Written written(String attribute) {
        return new Written(element.place(attribute) + ": " + attribute, element.words(attribute));
    }

    private Optional<Range> parse(String attribute, Function<String, Range> parser) {
        try {
            return Optional.of(parser.apply(element.text(attribute)));
        } catch (IllegalArgumentException refused) {
            element.place(attribute).error(attribute + " " + refused.getMessage());
            return Optional.empty();
        }
    }
}
