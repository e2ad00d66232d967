package dev.kineo.editor.names;

import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.GameFolder;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Occurrences.Site;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Gives something another name, there and wherever any file of the game refers to it, as one undo. */
public final class GameRenaming {
    /** The formats whose files may name other files. Some, such as tilesets, are no resources of their own. */
    private static final List<String> NAMING_FILES =
            List.of("json", "xml", "tmx", "tmj", "tsx", "tsj", "tx", "tj", "ldtk", "fnt", "atlas");

    private static final long MOST_BYTES = 16 << 20;

    private final Documents documents;

    public GameRenaming(Documents documents) {
        this.documents = documents;
    }

    /** Renames a declaration and what means it. The same name in another scope means something else, and stays. */
    public void rename(Names names, Item declaration, Field naming, String newName) {
        String label = "Rename " + declaration.label();
        String oldName = declaration.value(naming.id());
        // What overrides a built-in declaration, or repeats a name, is not what the references mean.
        boolean referredTo = Occurrences.declaration(names, declaration, naming, naming.type(), oldName)
                .filter(meant -> documents.of(meant).isPresent())
                .filter(meant -> meant == declaration
                        || (meant.parent() != declaration.parent() && naming.type() != FieldType.OBJ_ID))
                .isPresent();
        if (!referredTo || oldName.isEmpty()) {
            SceneDocument document = documents.of(declaration).orElseThrow();
            document.apply(label, List.of(new Markup(document.text()).set(declaration, naming.id(), newName)));
            return;
        }
        Occurrences occurrences = new Occurrences(documents, oldName);
        Set<Site> sites = occurrences.like(site ->
                site.item() == declaration && site.attribute().equals(naming.id()) && site.type() == naming.type());
        requireAllRead(occurrences.unreadNear(sites), oldName);
        sites.forEach(site -> requireFree(occurrences, site, oldName, newName));
        Map<Item, List<Splice>> splices = splices(occurrences, sites, oldName, newName);
        SceneDocument document = documents.of(declaration).orElseThrow();
        documents.history().change(label, () -> {
            if (document.file().isNamed()) {
                renameInScripts(
                        new ScriptRenaming(documents, document.file().path(), label),
                        occurrences,
                        sites,
                        naming.type(),
                        oldName,
                        newName,
                        document.schema());
            }
            apply(label, splices);
            return splices;
        });
    }

    /** A script does not say which room a line is played in, so it is left alone where the name may mean something else. */
    private static void renameInScripts(
            ScriptRenaming scripts,
            Occurrences occurrences,
            Set<Site> sites,
            FieldType type,
            String oldName,
            String newName,
            Schema schema) {
        List<Site> others = occurrences.all().stream()
                .filter(site -> site.type() == type
                        && !sites.contains(site)
                        && occurrences.use(site).declares())
                .toList();
        if (type == FieldType.STATE_ID) {
            Set<String> owners =
                    ownersOf(sites.stream().filter(site -> occurrences.use(site).declares()));
            owners.removeAll(ownersOf(others.stream()));
            scripts.state(object -> others.isEmpty() || owners.contains(object), oldName, newName);
        } else if (others.isEmpty() && (type == FieldType.OBJ_ID || type == FieldType.VAR_ID)) {
            scripts.name(type, oldName, newName, schema);
        }
    }

    private static Set<String> ownersOf(Stream<Site> states) {
        return states.flatMap(site -> site.item().enclosing(Tags.OBJECT).stream())
                .map(Item::id)
                .collect(Collectors.toCollection(HashSet::new));
    }

    /**
     * Renames a file on disk, with all its uses. The scenes that use it are saved, so that the game on disk stays whole.
     *
     * @param folder the game's
     */
    public void renameFile(Path folder, Path from, Path to) {
        String oldName = String.valueOf(from.getFileName());
        if (from.equals(to)) {
            return;
        }
        if (Files.exists(to)
                || documents.all().stream()
                        .anyMatch(other -> other.file().path().equals(to))) {
            throw new Refusal("There is a file %s already; choose another name.".formatted(to.getFileName()));
        }
        if (!new Folder(folder).holds(to)) {
            throw new Refusal("A game's files must stay in its folder; choose a name without \"..\".");
        }
        if (!Objects.equals(from.getParent(), to.getParent()) && Choices.hasExtension(from, NAMING_FILES)) {
            throw new Refusal(
                    "%s names other files from where it is, so it must stay in its folder.".formatted(oldName));
        }
        requireAllRead(
                documents.all().stream()
                        .filter(other -> other.root() == null && other.text().contains(oldName)),
                oldName);
        requireOnlyScenesName(folder, from);

        Map<Item, List<Splice>> splices = undeclaredPicture(from, to);
        new Uses(documents)
                .byPath(from)
                .forEach(use -> splices.computeIfAbsent(use.item(), unused -> new ArrayList<>())
                        .add(markupOf(use.item()).set(use.item(), use.attribute(), Link.written(use.file(), to))));
        String label = "Rename " + oldName;
        documents.history().change(label, () -> {
            if (GameFolder.isScene(from)) {
                new ScriptRenaming(documents, from, label).scene(from, to);
            }
            apply(label, splices);
            documents.move(label, from, to);
            return to;
        });
    }

    private Map<Item, List<Splice>> undeclaredPicture(Path from, Path to) {
        String oldId = FilenameUtils.getBaseName(from.toString());
        String newId = FilenameUtils.getBaseName(to.toString());
        Occurrences occurrences = new Occurrences(documents, oldId);
        Set<Site> sites = occurrences.sitesOf(new Occurrences.PictureFile(from));
        for (Site site : sites) {
            if (!Objects.equals(from.getParent(), to.getParent())
                    || !FilenameUtils.isExtension(to.toString(), Choices.UNDECLARED_FILES)
                    || StringUtils.containsAny(newId, "|{}$#")) {
                throw new Refusal(
                        "%s is found by its name alone, so it must stay a .png or .jpg in its folder, with none of | { } $ # in that name."
                                .formatted(from.getFileName()));
            }
            occurrences.scenesOf(site).forEach((scene, names) -> {
                if (names.declared(FieldType.RES_ID).containsKey(newId)) {
                    throw taken(newId, scene);
                }
            });
        }
        return splices(occurrences, sites, oldId, newId);
    }

    /** Refuses a file that a map or an atlas names, since the editor does not write those formats. */
    private void requireOnlyScenesName(Path folder, Path file) {
        Pattern named =
                Pattern.compile("(?<![\\w.-])" + Pattern.quote(String.valueOf(file.getFileName())) + "(?![\\w.-])");
        GameFolder.files(folder).stream()
                .filter(other -> Choices.hasExtension(other, NAMING_FILES)
                        && !other.equals(file)
                        && other.toFile().length() <= MOST_BYTES
                        && !GameFolder.isScene(other))
                .filter(other -> named.matcher(
                                Document.readText(other, new Diagnostics()).text())
                        .find())
                .findFirst()
                .ifPresent(other -> {
                    throw new Refusal(
                            "%s names %s too, and the editor does not write such files. Rename it in the program that made %1$s."
                                    .formatted(other.getFileName(), file.getFileName()));
                });
    }

    private void requireFree(Occurrences occurrences, Site site, String oldName, String newName) {
        for (Occurrences.Meaning meaning : occurrences.meaningsOf(site)) {
            if (meaning instanceof Occurrences.PictureFile
                    || (meaning instanceof Occurrences.Declared declared
                            && documents.of(declared.declaration()).isEmpty())) {
                throw new Refusal(
                        "%s uses \"%s\" for this in one scene, and in another for a picture file or something built in. Give those uses names of their own first."
                                .formatted(occurrences.use(site).file().getFileName(), oldName));
            }
        }
        Field field = occurrences.fieldOf(site).orElse(null);
        if (field != null && (Item.isNaming(field) || site.type() == FieldType.VAR_ID)) {
            // A nearer variable of the new name would hide this one.
            occurrences.scenesOf(site).forEach((scene, names) -> {
                if (Item.isNaming(field)
                        ? names.isTaken(site.item(), newName)
                        : names.variables(site.item()).containsKey(newName)) {
                    throw taken(newName, scene);
                }
            });
        }
    }

    private Map<Item, List<Splice>> splices(Occurrences occurrences, Set<Site> sites, String oldName, String newName) {
        Map<Item, List<Splice>> splices = new LinkedHashMap<>();
        Set<Use> done = new HashSet<>();
        for (Site site : sites) {
            Item item = site.item();
            Field field = occurrences.fieldOf(site).orElse(null);
            List<Splice> own = splices.computeIfAbsent(item, unused -> new ArrayList<>());
            if (field == null) {
                Attribute argument = Objects.requireNonNull(item.element().attribute(oldName.toLowerCase(Locale.ROOT)));
                own.add(markupOf(item)
                        .replace(
                                argument.start(),
                                argument.start() + argument.name().length(),
                                newName));
            } else if (done.add(occurrences.use(site))) {
                String value = References.rewrite(
                        field,
                        item.value(field.id()),
                        documents.of(item).orElseThrow().schema(),
                        (type, path, name) ->
                                name.equals(oldName) && sites.contains(new Site(item, field.id(), type, path))
                                        ? newName
                                        : name);
                own.add(markupOf(item).set(item, field.id(), value));
            }
        }
        return splices;
    }

    private void apply(String label, Map<Item, List<Splice>> splices) {
        Map<SceneDocument, List<Splice>> byDocument = new LinkedHashMap<>();
        splices.forEach((item, own) -> byDocument
                .computeIfAbsent(documents.of(item).orElseThrow(), unused -> new ArrayList<>())
                .addAll(own));
        documents.history().change(label, () -> {
            byDocument.forEach((document, own) -> document.apply(label, own));
            return byDocument;
        });
    }

    private Markup markupOf(Item item) {
        return new Markup(documents.of(item).orElseThrow().text());
    }

    private static void requireAllRead(Stream<SceneDocument> unread, String name) {
        unread.findFirst().ifPresent(broken -> {
            throw new Refusal("%s may use \"%s\" too, but is not well-formed XML. Mend it first, so that it can follow."
                    .formatted(broken.file().name(), name));
        });
    }

    private static Refusal taken(String name, Path scene) {
        return new Refusal("The name \"%s\" is taken in %s; choose another.".formatted(name, scene.getFileName()));
    }
}
