package dev.kineo.load.internal.check;

import dev.kineo.load.internal.definition.VariableDefinition;
import dev.kineo.xml.internal.SourceLocation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What one scene declares and uses, so that the check of the whole game can find what is unused or missing. */
public final class Usage {
    /** The scene files that its {@code goto}s name. */
    public final Set<Path> destinations = new LinkedHashSet<>();

    /** Each name, and where it first stands. */
    public final Map<String, SourceLocation> emitted = new LinkedHashMap<>();

    public final Map<String, SourceLocation> heard = new LinkedHashMap<>();

    /** The tags that its runs have, and those that it finishes. */
    public final Map<String, SourceLocation> tags = new LinkedHashMap<>();

    public final Map<String, SourceLocation> finished = new LinkedHashMap<>();
    final Set<String> namedVariables = new HashSet<>();
    public final Map<SourceLocation, VariableDefinition> variables = new LinkedHashMap<>();

    /** For the states and resources of included files, which other scenes may use: the warning, if this one does not. */
    public final Map<SourceLocation, Optional<String>> included = new LinkedHashMap<>();

    /** An instance of each kind that no XML names. */
    public final List<Requirement.Instance> unusedKinds = new ArrayList<>();

    /** The names of its objects. */
    Set<String> objects = Set.of();

    /** The objects that a shared include names and this scene lacks, which another scene may have. */
    final Map<SourceLocation, String> soughtElsewhere = new LinkedHashMap<>();

    /** The files that name a picture which only play decides. It may be any that needs no declaration there. */
    final Set<Path> withOpenPictures = new HashSet<>();

    /** Whether only play decides where some {@code goto} leads. */
    boolean hasOpenScene;

    /** Whether only play decides which kind some {@code create} makes. */
    public boolean createsAnyKind;

    private boolean inXml = true;

    /** From here on the kinds that no XML names are compiled. Only Java makes those, and it brings its own files. */
    void leaveXml() {
        inXml = createsAnyKind;
    }

    public void noteOpenPicture(Path writtenIn) {
        if (inXml) {
            withOpenPictures.add(writtenIn);
        }
    }

    public void noteOpenScene() {
        hasOpenScene |= inXml;
    }
}
