package dev.kineo.load.internal.check;

import dev.kineo.input.Hit;
import dev.kineo.load.internal.compile.Compilation;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.SourceLocation;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Checks that what needs a size has one, and that no automatic size depends on itself. */
final class SizeChecks {
    private final Compilation compilation;
    private final Diagnostics diagnostics;

    SizeChecks(Compilation compilation) {
        this.compilation = compilation;
        diagnostics = compilation.diagnostics;
    }

    void checkCycles(List<Site> sites, BiFunction<ObjectReference, Site, @Nullable Site> find) {
        if (sites.stream().allMatch(site -> site.object.look.sizesRead.isEmpty())) {
            return;
        }
        SizeCycles<Site> cycles = new SizeCycles<>(sites, site -> site.parent, site -> site.object.look, find);
        for (Site site : sites) {
            for (String size : List.of("w", "h")) {
                if (size.equals("w") ? site.object.look.autoWidth : site.object.look.autoHeight) {
                    cycles.through(site, size)
                            .ifPresent(spot -> diagnostics.error(
                                    spot,
                                    "the %s of %s depends on itself: it is taken from what that holds, which reads it here; give one of them a number"
                                            .formatted(size.equals("w") ? "width" : "height", site.describe())));
                }
            }
        }
    }

    /** A kind that nothing here uses may leave the size to its instances. */
    void checkSize(Requirement.Sized need, @Nullable Site site, Trial trial) {
        if (site != null
                && !trial.isUnused()
                && !mayHaveBox(site)
                && need.instead().stream().noneMatch(site.object.body().sectionNames::contains)
                && (need.instead().isEmpty() || !site.object.body().features.contains(Body.Feature.OF_PREFAB))) {
            diagnostics.error(
                    need.spot(),
                    "%s has no size, which %s <%s> needs; give it w and h, or a picture"
                            .formatted(
                                    site.describe(),
                                    need.object().equals(new ObjectReference(0, "")) ? "its" : "this",
                                    need.element()));
        }
    }

    void checkDropTarget(Site target, SourceLocation spot) {
        if (target.object.look.hit == Hit.NONE) {
            diagnostics.warn(
                    spot, target.describe() + " has hit=\"none\", so nothing can be dropped on it; remove that");
        } else if (!mayHaveSize(target)) {
            diagnostics.warn(
                    spot,
                    target.describe() + " has no size, so nothing can be dropped on it; give it w and h, or a picture");
        }
    }

    private boolean mayHaveSize(Site site) {
        return site.object.look.hit == Hit.POLYGON || mayHaveBox(site);
    }

    private boolean mayHaveBox(Site site) {
        Set<Body.Feature> features = site.object.body().features;
        return site.object.look.hasBox()
                || features.contains(Body.Feature.SETS_SIZE)
                || compilation.resized.contains(site.object.id)
                || features.contains(Body.Feature.INCOMPLETE);
    }
}
