package dev.kineo.render.bench;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL32;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.ScreenUtils;
import java.lang.reflect.Proxy;
import java.nio.file.Path;

/** libGDX's SpriteBatch, at its largest size, in the current context. */
final class GdxSprites implements Runnable {
    private static final int LARGEST_BATCH = 8191;

    private final Crowd crowd;
    private final SpriteBatch batch;
    private final TextureRegion[] pictures;

    GdxSprites(Crowd crowd) {
        this.crowd = crowd;
        batch = newBatch();
        pictures = crowd.files().stream().map(GdxSprites::load).toArray(TextureRegion[]::new);
    }

    @Override
    public void run() {
        float half = Crowd.SIDE / 2f;
        Gdx.gl.glViewport(0, 0, Crowd.WIDTH, Crowd.HEIGHT);
        ScreenUtils.clear(0, 0, 0, 1);
        batch.begin();
        for (int i = 0; i < crowd.size(); i++) {
            batch.draw(
                    pictures[i % pictures.length],
                    crowd.xs()[i] - half,
                    crowd.ys()[i] - half,
                    half,
                    half,
                    Crowd.SIDE,
                    Crowd.SIDE,
                    1,
                    1,
                    crowd.degrees()[i]);
        }
        batch.end();
    }

    static SpriteBatch newBatch() {
        startLibGdx();
        SpriteBatch batch = new SpriteBatch(LARGEST_BATCH);
        batch.getProjectionMatrix().setToOrtho(0, Crowd.WIDTH, Crowd.HEIGHT, 0, 0, 1);
        return batch;
    }

    private static void startLibGdx() {
        GdxNativesLoader.load();
        Gdx.gl30 = new Lwjgl3GL32();
        Gdx.gl20 = Gdx.gl30;
        Gdx.gl = Gdx.gl30;
        Gdx.app = standIn(Application.class);
        Gdx.graphics = standIn(Graphics.class);
        ShaderProgram.prependVertexCode = "#version 330 core\n#define attribute in\n#define varying out\n";
        ShaderProgram.prependFragmentCode =
                "#version 330 core\n#define varying in\n#define texture2D texture\n#define gl_FragColor result\nout vec4 result;\n";
    }

    static TextureRegion load(Path file) {
        Texture texture = new Texture(new FileHandle(file.toFile()));
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        return new TextureRegion(texture);
    }

    /** The batch uses the application only as a key, and the screen only for a first projection. */
    private static <T> T standIn(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> switch (method.getName()) {
                    case "equals" -> proxy == arguments[0];
                    case "hashCode", "getWidth", "getHeight" -> 1;
                    case "supportsExtension" -> false;
                    default -> null;
                }));
    }
}
