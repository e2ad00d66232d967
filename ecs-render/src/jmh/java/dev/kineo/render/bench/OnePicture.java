package dev.kineo.render.bench;

import dev.kineo.bench.Workload;
import org.openjdk.jmh.annotations.Param;

/** Turned sprites that all show one picture. */
@Workload("sprites")
public class OnePicture extends DrawingContest {
    @Param({"20000", "100000"})
    public int n;

    @Override
    int sprites() {
        return n;
    }

    @Override
    int pictures() {
        return 1;
    }
}
