package dev.kineo.kit.bodies.internal.sweep;

import org.joml.Vector2d;

/**
 * Flies a body through a tick, one leg at a time.
 *
 * <p>A leg is a parabola. It is planned from the body's own speed, its floor and the faces that it is against, and ends
 * when it meets another face, slides off one, reaches the body's top speed, or leaves the known vicinity. So each contact
 * takes effect at its instant.
 *
 * <p>The body's own speed and the speed at which it goes are two things. A solid that carries or pushes it changes only
 * the second. On a floor it has one degree of freedom: its own speed is the horizontal one, and the floor gives the rest.
 *
 * <p>If the faces leave no way at all, one of them is ignored from there on, and it is never one that stands still. So a
 * crushed body stays where it is, and is not pressed through the ground.
 */
public final class Sweeper {
    /** After so many legs the rest of the tick is not flown, so no arrangement of solids can make it hang. */
    private static final int MOST_LEGS = 2000;
    /** After so many contacts at one instant the body is in a tight place, and neither bounces nor changes its floor. */
    private static final int MOST_AT_ONCE = 8;

    private final Obstacles obstacles = new Obstacles();
    private final Contacts contacts = new Contacts();
    private final Footing footing = new Footing(obstacles);
    private final Vicinity vicinity = new Vicinity(obstacles);
    private final Escape escape = new Escape(obstacles);
    private final Arc arc = new Arc();
    private final Vector2d vector = new Vector2d();
    private final Surroundings world;
    private final Motion body;

    private double seconds;
    private double wantedX;
    private double wantedY;
    private boolean squeezed;
    private int atOnce;

    /** For whichever body the motion describes at each call of {@link #fly}. */
    public Sweeper(Motion body, Surroundings world) {
        this.body = body;
        this.world = world;
    }

    /** Flies for a time, which must be above 0. */
    public void fly(double tickSeconds) {
        begin(tickSeconds);
        if (!flyLegs()) {
            // It waits out the tick with no speed of its own, since solids may still push it.
            double vx = body.vx;
            double vy = body.vy;
            body.vx = wantedX = 0;
            body.vy = wantedY = 0;
            if (!flyLegs()) {
                body.trail.add(1, arc.x, arc.y);
            }
            body.vx = vx;
            body.vy = vy;
        }
        body.x = arc.x;
        body.y = arc.y;
        Piece floor = footing.piece;
        body.floor = floor == null ? -1 : floor.owner;
        body.carriedX = floor == null ? 0 : floor.vx * seconds;
        body.carriedY = floor == null ? 0 : floor.vy * seconds;
        if (body.crushed) {
            obstacles.gather(world, arc.x, arc.y, 0, 0, Integer.MAX_VALUE);
            body.crushed = squeezed || obstacles.holds(arc.x, arc.y, seconds);
        }
    }

    private boolean flyLegs() {
        for (int legs = 0; arc.time < seconds && legs < MOST_LEGS && Double.isFinite(arc.x + arc.y); legs++) {
            flyLeg();
        }
        return arc.time >= seconds;
    }

    private void begin(double tickSeconds) {
        boolean stood = !body.placed && (body.gravity > 0 ? body.onFloor : body.onCeiling);
        seconds = tickSeconds;
        body.vy = body.down() * Math.min(body.maxVy, body.down() * body.vy) + 0.0;
        wantedX = body.vx;
        wantedY = body.vy;
        body.onFloor = false;
        body.onWall = false;
        body.onCeiling = false;
        body.crushed &= !body.placed;
        body.stoppers.setSize(0);
        body.displaced.setSize(0);
        squeezed = false;
        atOnce = 0;
        arc.time = 0;
        arc.x = body.x;
        arc.y = body.y;
        arc.vx = 0;
        arc.vy = 0;
        obstacles.begin(body, seconds);
        vicinity.begin();
        lookRound();
        if (!body.crushed && obstacles.holds(arc.x, arc.y, 0)) {
            body.crushed = !escape.free(body, arc, world, seconds);
            lookRound();
        }
        findFloor(stood);
        body.trail.clear();
        body.trail.add(0, arc.x, arc.y);
    }

    private void lookRound() {
        vicinity.gather(body, arc, world, seconds - arc.time);
        contacts.count = 0;
        for (int i = 0; i < obstacles.count && body.crushed; i++) {
            obstacles.pieces[i].ignored = obstacles.pieces[i].holds(arc.x, arc.y, arc.time);
        }
    }

    private void findFloor(boolean stood) {
        footing.piece = null;
        if (body.gravity != 0 && body.vy == 0 && body.driftY * body.down() >= 0) {
            footing.find(body, arc, stood ? Footing.LIP : Piece.SLACK);
        }
    }

    private void flyLeg() {
        body.vx = body.drivenX ? wantedX : body.vx;
        body.vy = body.drivenY ? wantedY : body.vy;
        double left = seconds - arc.time;
        double span = plan(left);
        Piece floor = footing.piece;
        double inside = vicinity.exit(arc, span);
        double onFloor = floor == null ? Arc.NEVER : floor.exit(footing.face, arc);
        double end = Math.min(inside, onFloor);
        int ending = -1;
        for (int i = 0; i < contacts.count; i++) {
            double exit = contacts.isTight(i, arc) ? contacts.pieces[i].exit(contacts.faces[i], arc) : Arc.NEVER;
            if (exit < end) {
                end = exit;
                ending = i;
            }
        }
        Piece passed = ending < 0 ? null : contacts.pieces[ending];
        Piece hit = null;
        for (int i = 0; i < obstacles.count; i++) {
            Piece piece = obstacles.pieces[i];
            int contact = contacts.indexOf(piece);
            if (piece != floor && !piece.ignored && (contact < 0 || !contacts.isTight(contact, arc))) {
                double entry = piece.entry(arc, end);
                if (entry < end) {
                    end = entry;
                    hit = piece;
                }
            }
        }
        double flown = hit == null ? end : hit.contact(hit.entered, arc, end);
        if (flown > 0) {
            advance(flown, flown == left);
        }
        if (hit != null) {
            hit.settle(hit.entered, arc, flown > 0);
            meet(hit, hit.entered);
        } else if (passed != null) {
            contacts.remove(contacts.indexOf(passed));
        } else if (end == onFloor) {
            findFloor(true);
        } else if (inside < span) {
            lookRound();
            findFloor(floor != null);
        }
    }

    /** Gives the arc the speed and the acceleration of the next leg, and returns how long they could hold. */
    private double plan(double left) {
        while (true) {
            double span = Ballistics.plan(body, left, arc);
            Piece floor = footing.piece;
            if (floor != null ? planWalk(floor) : planFlight()) {
                return floor != null ? left : span;
            }
            giveWay();
        }
    }

    private boolean planWalk(Piece floor) {
        double slope = footing.slope(floor);
        double walk = contacts.limitWalk(arc.vx + body.driftX, floor, slope);
        arc.vx = floor.vx + walk;
        arc.vy = floor.vy + walk * slope;
        arc.ay = 0;
        return !Double.isNaN(walk);
    }

    private boolean planFlight() {
        arc.vx += body.driftX;
        arc.vy += body.driftY;
        if (contacts.count == 0) {
            return true;
        }
        if (!contacts.limitSpeed(vector.set(arc.vx, arc.vy), isSteered())) {
            return false;
        }
        arc.vx = vector.x;
        arc.vy = vector.y;
        contacts.block(vector.set(0, arc.ay), arc, isSteered());
        // What is wedged between two walls is held up by them, and must be able to jump.
        boolean wedged = arc.ay != 0 && vector.x == 0 && vector.y == 0 && contacts.count > 1;
        body.onFloor |= wedged && body.gravity > 0 && contacts.holdUp(arc);
        arc.ax = vector.x;
        arc.ay = vector.y;
        return true;
    }

    /** A body that is steered under gravity can neither climb a wall by pushing into it, nor be sped down one. */
    private boolean isSteered() {
        return body.drivenX && body.gravity != 0;
    }

    /** Ignores one of the faces that leave no way: a body that is only in the way, a one-way floor, or the one that pushes hardest. */
    private void giveWay() {
        Piece floor = footing.piece;
        Piece chosen = floor != null ? floor : contacts.pieces[0];
        double weakest = floor != null ? weakness(floor, footing.face) : Double.NEGATIVE_INFINITY;
        for (int i = 0; i < contacts.count; i++) {
            double weakness = weakness(contacts.pieces[i], contacts.faces[i]);
            if (weakness > weakest) {
                weakest = weakness;
                chosen = contacts.pieces[i];
            }
        }
        chosen.ignored = true;
        if (weakest == Double.POSITIVE_INFINITY) {
            body.displaced.add(chosen.owner);
        } else if (!chosen.oneWay) {
            body.crushed = true;
            squeezed = true;
        }
        if (chosen == floor) {
            findFloor(false);
        } else {
            contacts.remove(contacts.indexOf(chosen));
        }
    }

    private static double weakness(Piece piece, int face) {
        double speed = piece.speed(face);
        if (piece.yields && speed <= 0) {
            return Double.POSITIVE_INFINITY;
        }
        return piece.vx == 0 && piece.vy == 0
                ? -Double.MAX_VALUE
                : piece.oneWay && speed > 0 ? Double.MAX_VALUE : speed;
    }

    private void advance(double time, boolean last) {
        Piece floor = footing.piece;
        if (floor != null) {
            note(floor, footing.face);
        }
        Ballistics.advance(body, time, floor != null);
        for (int i = contacts.count - 1; i >= 0; i--) {
            if (!contacts.isTight(i, arc)) {
                contacts.remove(i);
            } else if (floor != null && contacts.away(i, footing.slope(floor)) * body.vx < 0) {
                body.vx = 0;
            }
        }
        if (floor == null && contacts.count > 0) {
            contacts.block(vector.set(body.vx, body.vy), arc, isSteered());
            body.vx = vector.x;
            body.vy = vector.y;
        }
        double before = arc.time;
        if (Math.abs(arc.y - body.trail.y(body.trail.size() - 1)) > Piece.SLACK) {
            // It has stepped up or down a lip.
            body.trail.add(before / seconds, arc.x, arc.y);
        }
        arc.advance(time);
        arc.time = last ? seconds : arc.time;
        atOnce = arc.time > before ? 0 : atOnce;
        body.trail.add(arc.time / seconds, arc.x, arc.y);
    }

    private void meet(Piece piece, int face) {
        boolean free = ++atOnce <= MOST_AT_ONCE;
        boolean isFloor = Footing.isFloor(body, piece, face) && body.driftY * body.down() >= 0;
        Piece floor = footing.piece;
        if (floor != null && free && !isFloor && footing.climb(body, arc, piece)) {
            return;
        }
        note(piece, face);
        double nx = piece.nx[face];
        double ny = piece.ny[face];
        boolean driven = Contacts.isWall(piece, face) ? body.drivenX : body.drivenY;
        double bounce = free && !driven ? body.bounce : 0;
        if (floor != null && isFloor && free) {
            footing.standOn(piece, face);
        } else if (floor != null) {
            body.vx = (nx + ny * footing.slope(floor)) * body.vx < 0 ? 0.0 - bounce * body.vx : body.vx;
            contacts.add(piece, face);
        } else {
            double into = -(nx * body.vx + ny * body.vy);
            // A hop that gravity would end within two ticks is rest.
            if (bounce * into > Math.max(0, -ny * body.gravity * seconds)) {
                body.vx += (1 + bounce) * into * nx;
                body.vy += (1 + bounce) * into * ny;
                contacts.count = 0;
                contacts.add(piece, face);
            } else if (isFloor) {
                body.vy = 0;
                footing.standOn(piece, face);
            } else {
                stop(piece, face, into);
                contacts.add(piece, face);
            }
        }
    }

    /** Takes away the speed into a face. A steep slope is a wall, so running into it lifts nothing. */
    private void stop(Piece piece, int face, double into) {
        double nx = piece.nx[face];
        double ny = piece.ny[face];
        if (into > 0 && !(isSteered() && Contacts.isWall(piece, face))) {
            double down = body.down();
            double highest = Math.min(0, body.vy * down);
            body.vx += into * nx;
            body.vy += into * ny;
            if (body.gravity != 0 && Contacts.isWall(piece, face) && body.vy * down < highest) {
                body.vy = highest * down + 0.0;
                body.vx = 0.0 - body.vy * ny / nx;
            }
        }
    }

    /** Sets a flag, and notes the owner of the face and of every other that lies flush with it there. */
    private void note(Piece piece, int face) {
        double ny = piece.ny[face];
        body.onFloor |= ny <= -Piece.FLOOR;
        body.onCeiling |= ny >= Piece.FLOOR;
        body.onWall |= Contacts.isWall(piece, face);
        for (int i = 0; i < obstacles.count; i++) {
            Piece other = obstacles.pieces[i];
            if (!body.stoppers.contains(other.owner)
                    && (other == piece || (!other.ignored && other.isAgainst(piece.nx[face], ny, arc)))) {
                body.stoppers.add(other.owner);
            }
        }
    }
}
