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

/** Reads {@code <particles>}. */
final class ParticlesElement {
    private final Map<Quantity, LateRange> late = new EnumMap<>(Quantity.class);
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
        Range amount = element.isKnown(attribute) ? known(attribute) : Range.of(0);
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
                Range written = known(quantity.attribute);
                Optional<Range> range = quantity.fromXml(written);
                if (range.isEmpty()) {
                    element.place(quantity.attribute).error(quantity.attribute + " " + quantity.refusal(written));
                }
                style = style.with(quantity, range.orElse(quantity.usual));
            }
        }
        Ease usual = element.ease("ease");
        for (EasedValue change : EasedValue.values()) {
            Ease ease = element.has(change.attribute) ? element.ease(change.attribute) : usual;
            style = ease.equals(Ease.LINEAR) ? style : style.with(change, Easing.of(ease));
        }
        for (StyleFlag option : StyleFlag.values()) {
            style = element.flag(option.attribute) ? style.with(option) : style;
        }
        return element.has("blend") ? style.with(element.choice("blend", Blend.NORMAL)) : style;
    }

    private boolean isLate(String attribute) {
        return element.has(attribute) && !element.isKnown(attribute);
    }

    private LateRange written(String attribute) {
        return new LateRange(element.place(attribute) + ": " + attribute, element.range(attribute));
    }

    private Range known(String attribute) {
        double[] ends = element.numbers(attribute);
        return Range.of(ends[0], ends[1]);
    }
}
