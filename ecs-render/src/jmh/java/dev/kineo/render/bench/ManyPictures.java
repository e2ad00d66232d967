package dev.kineo.render.bench;

import dev.kineo.bench.Workload;
import org.openjdk.jmh.annotations.Param;

/** Turned sprites that take 64 pictures in turn, each loaded from a file of its own. */
@Workload("pictures")
public class ManyPictures extends DrawingContest {
    @Param({"20000", "100000"})
    public int n;

    @Override
    int sprites() {
        return n;
    }

    @Override
    int pictures() {
        return 64;
    }
}
