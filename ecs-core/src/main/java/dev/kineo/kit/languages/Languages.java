package dev.kineo.kit.languages;

import dev.kineo.KineoModule;
import dev.kineo.Registry;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.Call;
import dev.kineo.kit.languages.internal.LanguageFolder;
import dev.kineo.kit.languages.internal.LanguageIds;
import dev.kineo.kit.languages.internal.LanguageSwitch;
import dev.kineo.kit.languages.internal.PluralRule;
import dev.kineo.load.SceneElement;
import dev.kineo.load.WrittenElement;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Translates a game by the files in {@code lang/}, beside its first scene. It adds {@code <language>}, {@code plural} and {@link Translations}. */
public record Languages() implements KineoModule {
    @Override
    public String name() {
        return "languages";
    }

    @Override
    public void register(Registry registry) {
        LanguageSwitch languages = new LanguageSwitch();
        registry.schema("languages.schema.xml");
        registry.translator(languages);
        registry.service(Translations.class, context -> new Translations(context, languages));
        registry.effect("language", element -> change(element, languages));
        registry.attribute("language", element -> {
            String original = id(element, "language");
            return (world, entity, owner) -> languages.writtenIn(original);
        });
        registry.textFunction("plural(n, one, other)", AccessLevel.VARIABLES, call -> plural(call, languages));
        registry.textFunction("language()", AccessLevel.VARIABLES, call -> following(call, languages::current));
        registry.textFunction(
                "languageName()",
                AccessLevel.VARIABLES,
                call -> following(call, () -> languages.nameOf(languages.current())));
        registry.function(
                "languageCount()",
                AccessLevel.VARIABLES,
                call -> (world, owner) -> languages.available().size());
        registry.check(Languages::check);
    }

    private static Effect change(SceneElement element, LanguageSwitch languages) {
        element.exclusive("id", "next");
        if (element.has("next")) {
            int steps = (int) element.number("next");
            return (world, entity, owner) -> languages.chooseNext(steps);
        }
        String id = id(element, "id");
        return (world, entity, owner) -> languages.choose(id);
    }

    private static String id(SceneElement element, String attribute) {
        try {
            return LanguageIds.normal(element.text(attribute));
        } catch (IllegalArgumentException refused) {
            element.place(attribute).error(String.valueOf(refused.getMessage()));
            return "";
        }
    }

    private static Words plural(Call call, LanguageSwitch languages) {
        Value count = call.number(0);
        if (call.quoted(1).isEmpty() || call.quoted(2).isEmpty()) {
            throw new IllegalArgumentException(
                    "plural takes its words in quotes, so that they can be translated; write it as plural(n, 'coin', 'coins')");
        }
        String one = call.quoted(1).orElseThrow();
        String other = call.quoted(2).orElseThrow();
        return call.isShown()
                ? (world, owner, out) -> out.append(languages.plural(one, other, count.get(world, owner)))
                : (world, owner, out) -> out.append(PluralRule.isOne(count.get(world, owner)) ? one : other);
    }

    /** Asking whether it is shown keeps a text that a {@code set} gave from holding on to an old answer. */
    private static Words following(Call call, Supplier<String> answer) {
        boolean unused = call.isShown();
        return (world, owner, out) -> out.append(answer.get());
    }

    private static void check(List<WrittenElement> elements) {
        List<String> ids = elements.isEmpty()
                ? List.of()
                : LanguageFolder.beside(elements.get(0).scene()).ids();
        Set<String> known = new HashSet<>(ids);
        known.add(elements.stream()
                .filter(element -> element.name().equals("scene"))
                .map(scene -> scene.value("language"))
                .filter(id -> !id.isEmpty())
                .map(LanguageIds::normal)
                .findFirst()
                .orElse(LanguageSwitch.USUAL_ORIGINAL));
        for (WrittenElement element : elements) {
            String id = element.name().equals("language") ? element.value("id") : "";
            if (!id.isEmpty() && Collections.disjoint(LanguageIds.chain(LanguageIds.normal(id)), known)) {
                element.place("id")
                        .warn(
                                "the game has no language \"%s\", so this shows the original; put lang/%1$s.po beside the first scene"
                                        .formatted(id));
            }
        }
    }
}
