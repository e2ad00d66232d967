package dev.kineo.load.internal.check;

import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.compile.Compilation;
import dev.kineo.load.internal.compile.Kind;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Source;
import dev.kineo.xml.internal.SourceLocation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The last pass: names every object as play will, and checks each name that the XML uses against where it is used. */
public final class Checker {
    /** A kind may create itself with ever new parameters, so each {@code create} is followed only so often. */
    private static final int MOST_VISITS = 16;

    private final Compilation compilation;
    private final Diagnostics diagnostics;
    private final StateReachability states;
    private final SizeChecks sizes;
    private final Map<String, Site> scene = new HashMap<>();
    private final List<Site> sites = new ArrayList<>();

    /** For each body that has been checked, the requirements whose answer depends on where its object stands. */
    private final Map<Body, List<Requirement>> unsettled = new HashMap<>();

    private final Deque<Pending> instances = new ArrayDeque<>();
    private final Map<Element, Integer> visits = new HashMap<>();

    private Map<String, Site> names = scene;
    private Trial trial = Trial.PLACED;
    private long trialObjects;

    public Checker(Compilation compilation, List<SceneDefinition.Top> objects) {
        this.compilation = compilation;
        diagnostics = compilation.diagnostics;
        states = new StateReachability(compilation);
        sizes = new SizeChecks(compilation);
        for (SceneDefinition.Top top : objects) {
            place(top.object(), top.name(), "", null);
        }
    }

    public static void noSuchState(
            String object, Body body, String state, SourceLocation spot, Diagnostics diagnostics) {
        Set<String> known = body.states.keySet();
        diagnostics.unknown(
                spot,
                object + " has no state " + Diagnostics.quote(state),
                state,
                known,
                Diagnostics.choices(known, "give it an <st> of that id"));
    }

    /** Checks the scene, what it creates, and then the kinds that it leaves to Java or to other scenes. */
    public void checkScene() {
        checkSites();
        checkInstances();
        compilation.usage.objects = compilation.thorough ? scene.keySet() : Set.of();
        compilation.usage.leaveXml();
        for (Kind kind : compilation.kinds.values()) {
            Source source = kind.element.source();
            if (!kind.used && !source.isBuiltIn()) {
                trial = source == compilation.source ? Trial.UNUSED : Trial.UNUSED_ELSEWHERE;
                AttributeValue kn =
                        new AttributeValue("kn", kind.id, source, kind.element.start(), kind.element.start());
                List<AttributeValue> attributes = new ArrayList<>(List.of(kn));
                attributes.addAll(unknownArguments(kind));
                Requirement.Instance instance = new Requirement.Instance(kind.element, attributes, null);
                compilation.usage.unusedKinds.add(instance);
                instances.add(new Pending(instance, null));
                checkInstances();
            }
        }
        names = scene;
        trial = Trial.PLACED;
        for (Requirement need : compilation.scene.needs) {
            check(need, null);
        }
        states.report();
    }

    /** Checks an instance that is made during play, with parameters that the load could not foresee. */
    public void checkCreated(ObjectDefinition object) {
        sites.clear();
        trial = Trial.IN_PLAY;
        tryOut(object, null);
        instances.clear();
        unsettled.clear();
    }

    /** For each parameter with no default that an instance would have to give, be it of a kind that this one builds on. */
    private List<AttributeValue> unknownArguments(Kind kind) {
        Map<String, AttributeValue> unknown = new LinkedHashMap<>();
        List<Kind> derived = new ArrayList<>();
        for (Kind next = kind;
                next != null && !derived.contains(next);
                next = compilation.kinds.get(next.element.value("kn"))) {
            next.defaults.forEach((id, value) -> {
                String name = id.toLowerCase(Locale.ROOT);
                if (value.isEmpty() && derived.stream().allMatch(giver -> giver.element.attribute(name) == null)) {
                    unknown.putIfAbsent(
                            name,
                            new AttributeValue(
                                    name,
                                    AttributeValue.Unknown.VALUE,
                                    value.source(),
                                    value.start(),
                                    value.valueStart()));
                }
            });
            derived.add(next);
        }
        return List.copyOf(unknown.values());
    }

    private void checkInstances() {
        for (Pending next = instances.poll();
                next != null && trialObjects <= Loader.MAX_OBJECTS;
                next = instances.poll()) {
            ObjectDefinition object = compilation.objects.instance(next.need.create(), next.need.attributes());
            trialObjects += object.size();
            tryOut(object, next.parent);
        }
    }

    private void tryOut(ObjectDefinition object, @Nullable Site parent) {
        names = new HashMap<>();
        place(object, Scope.SELF, "", parent);
        checkSites();
    }

    private void place(ObjectDefinition object, String name, String prefix, @Nullable Site parent) {
        Site site = new Site(object, name, parent);
        sites.add(site);
        Site earlier = names.putIfAbsent(name, site);
        if (earlier != null && !object.id.isEmpty()) {
            diagnostics.error(
                    object.spot(),
                    earlier.object.spot().equals(object.spot())
                            ? "the object %s is there twice, as its file is included twice; include it once"
                                    .formatted(Diagnostics.quote(name))
                            : Compilation.duplicate("object", object.id, earlier.object.spot(), object.spot()));
        }
        object.children(name, prefix, (child, childName, childPrefix) -> place(child, childName, childPrefix, site));
    }

    private void checkSites() {
        for (Site site : sites) {
            Body body = site.object.body();
            List<Requirement> needs = unsettled.get(body);
            if (needs == null) {
                needs = body.needs;
                unsettled.put(
                        body,
                        needs.stream().filter(need -> dependsOnSite(need, body)).toList());
                if (trial == Trial.PLACED) {
                    states.declare(body);
                }
            }
            states.reach(body, site.object.state());
            for (Requirement need : needs) {
                check(need, site);
            }
            for (Requirement need : site.object.needs) {
                check(need, site);
            }
        }
        sizes.checkCycles(sites, this::find);
        sites.clear();
    }

    private static boolean dependsOnSite(Requirement need, Body body) {
        if (need instanceof Requirement.Present present) {
            return present.role() == Requirement.Role.DESCENDANT
                    || present.object().up() != ObjectReference.SCENE_WIDE;
        }
        if (need instanceof Requirement.State state) {
            return state.object().up() != ObjectReference.SCENE_WIDE;
        }
        if (need instanceof Requirement.Visit visit) {
            return visit.object().up() != ObjectReference.SCENE_WIDE;
        }
        if (need instanceof Requirement.Part part) {
            return part.object().up() != ObjectReference.SCENE_WIDE;
        }
        if (need instanceof Requirement.Declared read) {
            return !body.variables.containsKey(read.variable());
        }
        if (need instanceof Requirement.Sized sized) {
            return sized.object().up() != ObjectReference.SCENE_WIDE;
        }
        return need instanceof Requirement.Shown
                || (need instanceof Requirement.Instance instance && instance.parent() != null);
    }

    private void check(Requirement need, @Nullable Site site) {
        if (need instanceof Requirement.OwnState own && site != null) {
            checkState(site, own.state(), true, own.spot());
        } else if (need instanceof Requirement.State state) {
            Site found = find(state.object(), site);
            if (found == null && state.object().up() == ObjectReference.OTHER) {
                states.reachInAnyObject(state.state());
            } else if (found != null) {
                checkState(found, state.state(), state.entered(), state.spot());
            }
        } else if (need instanceof Requirement.Sized sized) {
            sizes.checkSize(sized, find(sized.object(), site), trial);
        } else if (need instanceof Requirement.Present present) {
            checkPresent(present, site);
        } else if (need instanceof Requirement.Visit visit) {
            Site found = find(visit.object(), site);
            if (found == null) {
                states.reachInAnyObject(visit.state());
            } else {
                states.reach(found.object.body(), visit.state());
            }
        } else if (need instanceof Requirement.Part part) {
            checkPart(part, find(part.object(), site));
        } else if (need instanceof Requirement.Shown shown) {
            checkText(shown, site);
        } else if (need instanceof Requirement.Declared read) {
            VariableCheck.check(read, read.global() ? null : site, trial, compilation);
        } else if (need instanceof Requirement.Instance instance
                && visits.merge(instance.create(), 1, Integer::sum) <= MOST_VISITS) {
            ObjectReference parent = instance.parent();
            instances.add(new Pending(instance, parent == null ? null : find(parent, site)));
        }
    }

    private void checkText(Requirement.Shown shown, @Nullable Site site) {
        Map<String, Site> namesHere = names;
        Trial trialHere = trial;
        shown.text().standsAt(need -> {
            names = namesHere;
            trial = trialHere;
            check(need, site);
        });
        Site showing = shown.object() == null ? null : find(shown.object(), site);
        if (showing != null) {
            shown.text()
                    .showsIn(shown.font() == null ? showing.object.look.style().font() : shown.font());
        }
    }

    private void checkState(Site site, String state, boolean entered, SourceLocation spot) {
        Body body = site.object.body();
        if (!body.states.containsKey(state) && !body.features.contains(Body.Feature.INCOMPLETE)) {
            noSuchState(site.describe(), body, state, spot, diagnostics);
        } else if (entered) {
            states.reach(body, state);
        }
    }

    private void checkPresent(Requirement.Present need, @Nullable Site site) {
        ObjectReference reference = need.object();
        Site found = find(reference, site);
        if (found != null) {
            if (need.role() == Requirement.Role.DROP_TARGET) {
                sizes.checkDropTarget(found, need.spot());
            } else if (need.role() == Requirement.Role.DESCENDANT && !found.isBelow(site)) {
                diagnostics.error(
                        need.spot(),
                        found.describe()
                                + " is not inside this object; put the <follow> on a parent of it, such as the level");
            }
            return;
        }
        if (reference.up() == ObjectReference.OTHER) {
            return;
        }
        boolean wide = reference.up() == ObjectReference.SCENE_WIDE;
        String name = wide || site == null ? reference.path() : site.above(reference.up()).name + reference.path();
        Site holder = (wide ? scene : names).get(name.substring(0, Math.max(0, name.lastIndexOf('/'))));
        if ((holder != null && holder.object.body().features.contains(Body.Feature.INCOMPLETE))
                || (wide && trial == Trial.UNUSED_ELSEWHERE)) {
            return;
        }
        if (wide && compilation.sharedSources.contains(need.spot().source())) {
            compilation.usage.soughtElsewhere.put(need.spot(), name);
            return;
        }
        String written = wide ? name : Scope.SELF + reference.path();
        compilation.undeclared(
                need.spot(),
                "there is no object " + Diagnostics.quote(written),
                written,
                wide ? scene.keySet() : site == null ? List.of() : members(site.above(reference.up())),
                written.equals("other")
                        ? "other stands only in a section that brings an object, such as <touch>, so write an id here"
                        : wide
                                ? "give one that id; a kind's child is self/ID inside the kind, and INSTANCE/ID outside"
                                : "self/ID names a child that the kind has; any other goes by its id alone");
    }

    /** That the object is there at all is checked by itself. A kind that only Java makes may get the part from there. */
    private void checkPart(Requirement.Part need, @Nullable Site found) {
        Body body = found == null ? null : found.object.body();
        if (found != null
                && body != null
                && !trial.isUnused()
                && !body.features.contains(Body.Feature.INCOMPLETE)
                && !body.features.contains(Body.Feature.OF_PREFAB)
                && need.anyOf().stream().noneMatch(part -> body.sectionNames.contains(part))) {
            diagnostics.error(
                    need.spot(),
                    "%s has no %s; give it one, or name another object"
                            .formatted(found.describe(), String.join(" or ", need.anyOf())));
        }
    }

    private static List<String> members(Site self) {
        return self.object.body().members.stream()
                .map(member -> Scope.SELF + "/" + member.id)
                .toList();
    }

    private @Nullable Site find(ObjectReference reference, @Nullable Site site) {
        if (reference.up() == ObjectReference.OTHER) {
            return scene.get(ObjectReference.OTHER_NAME + reference.path());
        }
        if (reference.up() == ObjectReference.SCENE_WIDE || site == null) {
            return reference.path().indexOf(Node.ANONYMOUS) < 0 ? scene.get(reference.path()) : null;
        }
        Site self = site.above(reference.up());
        return reference.path().isEmpty() ? self : names.get(self.name + reference.path());
    }

    private record Pending(
            Requirement.Instance need, @Nullable Site parent) {}
}
