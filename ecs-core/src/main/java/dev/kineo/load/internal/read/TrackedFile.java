package dev.kineo.load.internal.read;

import dev.kineo.load.GameFile;
import dev.kineo.load.internal.Vocabulary;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Pictures;
import dev.kineo.xml.JsonValue;
import dev.kineo.xml.Place;
import dev.kineo.xml.XmlElement;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.FilePlace;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.JsonTree;
import dev.kineo.xml.internal.PlacedElement;
import dev.kineo.xml.internal.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** A file that a module reads. Each one that it leads to is kept to the game's folder, and noted. */
public final class TrackedFile implements GameFile {
    private static final int HEAD = 4096;

    private final Path path;
    private final Context context;
    private final List<Bitmap> bitmaps;
    private @Nullable Source source;
    private @Nullable XmlElement xml;
    private @Nullable JsonValue json;

    public TrackedFile(Path path, Context context) {
        this(path, context, new ArrayList<>());
    }

    private TrackedFile(Path path, Context context, List<Bitmap> bitmaps) {
        this.bitmaps = bitmaps;
        this.path = context.vocabulary.translator == null ? path : context.vocabulary.translator.standIn(path);
        this.context = context;
        context.files.add(path);
    }

    @Override
    public Path path() {
        return path;
    }

    @Override
    public String extension() {
        return FilenameUtils.getExtension(String.valueOf(path.getFileName())).toLowerCase(Locale.ROOT);
    }

    @Override
    public byte[] head() {
        return read(HEAD);
    }

    @Override
    public byte[] bytes() {
        if (size() > Document.MAX_BYTES) {
            throw place(0).fault("the file is over the limit of 256 MiB; make it smaller");
        }
        return read(Document.MAX_BYTES);
    }

    @Override
    public String text() {
        return source().text();
    }

    @Override
    public XmlElement xml() {
        if (xml == null) {
            xml = new PlacedElement(
                    Objects.requireNonNull(checked(faults -> Document.read(path, Set.of(), faults))
                            .root()),
                    context.diagnostics);
        }
        return xml;
    }

    @Override
    public JsonValue json() {
        if (json == null) {
            json = JsonTree.parse(source(), context.diagnostics);
        }
        return json;
    }

    @Override
    public Picture picture() {
        Picture picture = context.pictures.load(path);
        bitmaps.add(picture.bitmap());
        return picture;
    }

    /** Those that have been read from it and from the files that it leads to. The list grows as more are. */
    public List<Bitmap> bitmaps() {
        return bitmaps;
    }

    @Override
    public GameFile file(String relative, Place written) {
        FilePlace place = (FilePlace) written;
        Path found = context.folder.find(path, relative, place.location(), context.diagnostics);
        if (found == null) {
            throw place.reported();
        }
        return new TrackedFile(found, context, bitmaps);
    }

    @Override
    public FilePlace place(int offset) {
        return new FilePlace(
                offset == 0
                        ? new Source(path, new char[0]).at(0)
                        : source().at(0).plus(offset),
                context.diagnostics);
    }

    private Source source() {
        if (source == null) {
            source = checked(faults -> Document.readText(path, faults));
        }
        return source;
    }

    /** Passes on the errors of a reading. Its warnings are about how scenes are written, and are dropped. */
    private <T> T checked(Function<Diagnostics, T> reading) {
        Diagnostics faults = new Diagnostics();
        T result = reading.apply(faults);
        if (faults.hasErrors()) {
            faults.copyErrorsTo(context.diagnostics);
            throw place(0).reported();
        }
        return result;
    }

    private long size() {
        try {
            return Files.size(path);
        } catch (IOException unreadable) {
            throw unreadable();
        }
    }

    private byte[] read(int most) {
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(most);
        } catch (IOException unreadable) {
            throw unreadable();
        }
    }

    private IllegalArgumentException unreadable() {
        return place(0).fault("the file cannot be read; check its permissions");
    }

    /** What all files of one load share. The set gathers their paths. */
    public record Context(
            Folder folder, Pictures pictures, Diagnostics diagnostics, Set<Path> files, Vocabulary vocabulary) {}
}
