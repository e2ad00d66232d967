package dev.kineo.load.internal.check;

import dev.kineo.expr.internal.Readings;
import dev.kineo.expr.internal.Sources;
import dev.kineo.load.WrittenElement;
import dev.kineo.load.WrittenText;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.compile.Compilation;
import dev.kineo.load.internal.compile.ShownText;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Font;
import dev.kineo.text.Fonts;
import dev.kineo.text.TextShaper;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.FilePlace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The texts of all of a game's scenes, as a translator sees them. */
final class GameTexts {
    private final List<SceneDefinition> scenes;
    private final Fonts fonts = new Fonts();

    /** Empty stands for the built-in one. */
    private final Set<Optional<Font>> everyFont = new LinkedHashSet<>(List.of(Optional.empty()));

    GameTexts(List<SceneDefinition> scenes) {
        this.scenes = scenes;
        for (SceneDefinition scene : scenes) {
            scene.compilation.resources.fallbacks.applyTo(fonts);
            scene.assets().values().stream()
                    .filter(Font.class::isInstance)
                    .forEach(font -> everyFont.add(Optional.of((Font) font)));
        }
    }

    List<WrittenText> list() {
        List<ShownText> texts = new ArrayList<>();
        scenes.forEach(scene -> texts.addAll(scene.compilation.texts.list()));
        Compilation first = scenes.get(0).compilation;
        List<WrittenElement> elements = new LogicChecks(scenes, new Diagnostics()).elements();
        first.loader
                .vocabulary()
                .texts
                .forEach(finder -> finder.value()
                        .apply(elements)
                        .forEach((message, place) ->
                                texts.add(first.texts.madeUp(message, ((FilePlace) place).location()))));
        return texts.stream().<WrittenText>map(text -> new Seen(text, this)).toList();
    }

    /** With no shaper nothing draws text. A damaged font is reported by itself. */
    private List<String> missing(String letters, Optional<Font> font, UnaryOperator<Path> standIn) {
        TextShaper shaper = scenes.get(0).compilation.loader.vocabulary().shaper();
        UnaryOperator<Font> read = original -> new Font(standIn.apply(original.file()));
        try {
            return shaper == null
                    ? List.of()
                    : shaper.missing(
                            letters,
                            font.map(read).orElse(null),
                            fonts.fallbacks(font.orElse(null)).stream()
                                    .map(read)
                                    .toList());
        } catch (AssetException damaged) {
            return List.of();
        }
    }

    private record Seen(ShownText text, GameTexts game) implements WrittenText {
        @Override
        public String message() {
            return text.source();
        }

        @Override
        public Path file() {
            return text.spot().source().file();
        }

        @Override
        public int line() {
            return text.spot().line();
        }

        @Override
        public boolean isBuiltIn() {
            return Loader.isBuiltIn(text.spot());
        }

        @Override
        public List<List<Optional<String>>> calls(String function) {
            return text.calls().stream()
                    .filter(call -> call.function().equals(function))
                    .map(Readings.Called::quoted)
                    .toList();
        }

        @Override
        public List<String> faults(String translation) {
            return text.faults(translation);
        }

        @Override
        public List<String> missingLetters(String translation, UnaryOperator<Path> standIn) {
            if (text.isOfWindow()) {
                return List.of();
            }
            String letters = Sources.letters(translation);
            if (!text.fonts().isEmpty()) {
                return text.fonts().stream()
                        .flatMap(font -> game.missing(letters, font, standIn).stream())
                        .distinct()
                        .sorted()
                        .toList();
            }
            List<String> missing = new ArrayList<>(game.missing(letters, Optional.empty(), standIn));
            game.everyFont.forEach(font -> missing.retainAll(game.missing(letters, font, standIn)));
            return missing;
        }
    }
}
