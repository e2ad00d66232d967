package dev.kineo.render.bench;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.bench.SampleMap;
import dev.kineo.bench.Workload;
import dev.kineo.kit.maps.Maps;
import dev.kineo.kit.maps.TileMaps;
import dev.kineo.render.RenderSystem;
import dev.kineo.render.Renderer;
import dev.kineo.scene.Filter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Param;

/** A view that scrolls to and fro over a {@link SampleMap} of n x n tiles, beside libGDX's {@code OrthogonalTiledMapRenderer}. */
@Workload("map")
public class MapContest extends EngineContest {
    private static final double PIXELS_A_FRAME = 3.3;

    @Param("1000")
    public int n;

    private int frames;

    @Override
    Runnable frameOf(boolean libGdx, Path folder) throws IOException {
        Path file = SampleMap.write(folder, n, true);
        return libGdx ? ofLibGdx(folder.resolve(SampleMap.SHEET)) : ofKineo(file);
    }

    /** The lowest layer covers all. */
    @Override
    double overdraw() {
        return Double.POSITIVE_INFINITY;
    }

    private double scroll() {
        int way = n * SampleMap.SIDE - Crowd.WIDTH;
        return Math.abs(frames++ * PIXELS_A_FRAME % (2 * way) - way);
    }

    private Runnable ofKineo(Path file) {
        Kineo kineo = Kineo.builder()
                .size(Crowd.WIDTH, Crowd.HEIGHT)
                .with(new Maps())
                .with(new RenderSystem())
                .build();
        TileMaps maps = kineo.service(TileMaps.class);
        Actor level = maps.create("level", maps.load(file, Filter.LINEAR));
        Renderer renderer = new Renderer();
        return () -> {
            double at = scroll();
            level.at(-at, -at);
            renderer.frame(kineo.world(), Crowd.WIDTH, Crowd.HEIGHT, () -> kineo.step(FRAME));
        };
    }

    /** Each cell is an object of its own, as libGDX's loader makes them. */
    private Runnable ofLibGdx(Path sheet) {
        SpriteBatch batch = GdxSprites.newBatch();
        List<StaticTiledMapTile> tiles = Stream.of(GdxSprites.load(sheet).split(SampleMap.SIDE, SampleMap.SIDE))
                .flatMap(Stream::of)
                .map((TextureRegion region) -> new StaticTiledMapTile(region))
                .toList();
        TiledMap map = new TiledMap();
        for (int index = 0; index < SampleMap.LAYERS; index++) {
            TiledMapTileLayer layer = new TiledMapTileLayer(n, n, SampleMap.SIDE, SampleMap.SIDE);
            int[] cells = SampleMap.cells(index, n);
            for (int i = 0; i < cells.length; i++) {
                layer.setCell(
                        i % n,
                        i / n,
                        cells[i] == 0 ? null : new TiledMapTileLayer.Cell().setTile(tiles.get(cells[i] - 1)));
            }
            map.getLayers().add(layer);
        }
        OrthogonalTiledMapRenderer renderer = new OrthogonalTiledMapRenderer(map, batch);
        OrthographicCamera camera = new OrthographicCamera(Crowd.WIDTH, Crowd.HEIGHT);
        return () -> {
            float at = (float) scroll();
            camera.position.set(at + Crowd.WIDTH / 2f, at + Crowd.HEIGHT / 2f, 0);
            camera.update();
            Gdx.gl.glViewport(0, 0, Crowd.WIDTH, Crowd.HEIGHT);
            ScreenUtils.clear(0, 0, 0, 1);
            renderer.setView(camera);
            renderer.render();
        };
    }
}
