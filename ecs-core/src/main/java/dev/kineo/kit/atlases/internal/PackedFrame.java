package dev.kineo.kit.atlases.internal;

import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Frame;
import dev.kineo.scene.SpriteFrame;
import dev.kineo.xml.Place;

/** A frame as a reader has found it, in the terms that all formats can be brought to. Lengths are pixels of the upright frame. */
final class PackedFrame {
    /** Where the stored rectangle begins in its page. */
    double x;

    double y;
    double width;
    double height;

    /** How many quarter turns clockwise it is stored with. */
    int turns;

    double left;
    double top;

    /** Before trimming; 0 if it was not trimmed. */
    double fullWidth;

    double fullHeight;

    /** As shares of its full size; NaN if it has none. */
    double pivotX = Double.NaN;

    double pivotY = Double.NaN;
    double seconds;

    private final String name;
    private final Place place;

    PackedFrame(String name, Place place) {
        this.name = name;
        this.place = place;
    }

    double wholeWidth() {
        return fullWidth == 0 ? width : fullWidth;
    }

    double wholeHeight() {
        return fullHeight == 0 ? height : fullHeight;
    }

    IllegalArgumentException fault(String message) {
        return place.fault("the frame " + AtlasBuilder.quote(name) + " " + message);
    }

    /** Neighbours reach into the rectangle of such a frame, and would show. */
    IllegalArgumentException polygonFault() {
        return fault("is packed as a polygon; pack the atlas again as rectangles");
    }

    void addTo(AtlasBuilder atlas, Page page) {
        SpriteFrame frame = frameIn(page);
        try {
            atlas.add(name, frame);
        } catch (AssetException overTheLimit) {
            throw place.fault(String.valueOf(overTheLimit.getMessage()));
        }
    }

    private SpriteFrame frameIn(Page page) {
        int across = pixels(width);
        int down = pixels(height);
        int allAcross = Math.max(1, pixels(wholeWidth()));
        int allDown = Math.max(1, pixels(wholeHeight()));
        boolean hasPivot = Double.isFinite(pivotX) && Double.isFinite(pivotY);
        boolean empty = across == 0 || down == 0;
        Bitmap source = empty ? page.clear() : turns >= 2 ? page.upsideDown() : page.bitmap;
        Frame frame = empty
                ? Frame.of(0, 0, 1, 1).trimmed(0, 0, allAcross, allDown)
                : stored(page, across, down)
                        .trimmed(inset(left, across, allAcross), inset(top, down, allDown), allAcross, allDown);
        return new SpriteFrame(source, hasPivot ? frame.withPivot(pivotX, pivotY) : frame, hasPivot, seconds);
    }

    private Frame stored(Page page, int across, int down) {
        boolean sideways = turns % 2 == 1;
        long atX = Math.round(x);
        long atY = Math.round(y);
        long spareX = (long) page.bitmap.width() - (sideways ? down : across);
        long spareY = (long) page.bitmap.height() - (sideways ? across : down);
        if (atX < 0 || atY < 0 || atX > spareX || atY > spareY) {
            throw fault(
                    "is %s x %s pixels at %s, %s, which reaches outside %s, of %s x %s; export the atlas and its picture again, together"
                            .formatted(across, down, atX, atY, page.name(), page.bitmap.width(), page.bitmap.height()));
        }
        Frame frame = Frame.of(
                (int) (turns >= 2 ? spareX - atX : atX), (int) (turns >= 2 ? spareY - atY : atY), across, down);
        return sideways ? frame.storedTurned() : frame;
    }

    /** Formats that measure from the middle round their offsets, so being out by a pixel is forgiven. */
    private int inset(double offset, int side, int fullSide) {
        if (!(offset >= -1 && offset + side <= fullSide + 1) || side > fullSide) {
            throw fault("reaches outside its own untrimmed size; export the atlas again, or without trimming");
        }
        return (int) Math.max(0, Math.min(fullSide - side, Math.round(offset)));
    }

    private int pixels(double side) {
        if (!(side >= 0 && side <= Bitmap.MAX_SIDE)) {
            throw fault("has a side of %s pixels; make each from 0 to %s".formatted(Math.round(side), Bitmap.MAX_SIDE));
        }
        return (int) Math.round(side);
    }
}
