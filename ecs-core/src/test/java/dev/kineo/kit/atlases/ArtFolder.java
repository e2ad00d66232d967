package dev.kineo.kit.atlases;

import dev.kineo.Kineo;
import dev.kineo.scene.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;

/** A folder of artists' files, and a game that reads them. */
final class ArtFolder {
    static final int A = 0xffaa0000;
    static final int B = 0xff00bb00;
    static final int C = 0xff0000cc;
    static final int D = 0xffdddd00;

    /** Each describes the frames run_10, run_2 and key of page.png. The last is A beside B, stored turned, in a frame of 4 x 2 at 1, 0. */
    static final Map<String, String> FORMATS = new TreeMap<>(Map.of(
            "hash.json", """
            {"frames": {"run_10.png": {"frame": {"x":2,"y":0,"w":1,"h":1}}, "run_2.png": {"frame": {"x":2,"y":1,"w":1,"h":1}},
              "key.png": {"frame": {"x":0,"y":0,"w":2,"h":1}, "rotated": true, "spriteSourceSize": {"x":1,"y":0,"w":2,"h":1}, "sourceSize": {"w":4,"h":2}}},
             "meta": {"image": "page.png"}}""",
            "pages.txt", """
            {"textures": [{"image": "page.png", "frames": [{"filename": "run_10", "frame": {"x":2,"y":0,"w":1,"h":1}}]},
              {"image": "page.png", "frames": [{"filename": "run_2", "frame": {"x":2,"y":1,"w":1,"h":1}},
              {"filename": "key", "frame": {"x":0,"y":0,"w":2,"h":1}, "rotated": true, "spriteSourceSize": {"x":1,"y":0}, "sourceSize": {"w":4,"h":2}}]}]}""",
            "starling.xml", """
            <!-- packed --><?xml version="1.0"?>
            <TextureAtlas imagePath="page.png"><SubTexture name="run_10" x="2" y="0" width="1" height="1"/><SubTexture name="run_2" x="2" y="1" width="1" height="1"/>
              <SubTexture name="key" x="0" y="0" width="1" height="2" rotated="true" frameX="-1" frameY="0" frameWidth="4" frameHeight="2"/></TextureAtlas>""",
            "page.plist", """
            <?xml version="1.0"?><plist><dict><key>frames</key><dict>
              <key>run_10.png</key><dict><key>frame</key><string>{{2,0},{1,1}}</string></dict>
              <key>run_2.png</key><dict><key>frame</key><string>{{2, 1}, {1, 1}}</string></dict>
              <key>key.png</key><dict><key>frame</key><string>{{0,0},{2,1}}</string><key>rotated</key><true/>
                <key>offset</key><string>{0,0.5}</string><key>sourceSize</key><string>{4,2}</string></dict>
            </dict><key>metadata</key><dict><key>format</key><integer>2</integer></dict></dict></plist>""",
            "newest.plist", """
            <plist><dict><key>frames</key><dict>
              <key>run_10</key><dict><key>textureRect</key><string>{{2,0},{1,1}}</string></dict>
              <key>run_2</key><dict><key>textureRect</key><string>{{2,1},{1,1}}</string></dict>
              <key>other</key><dict><key>textureRect</key><string>{{0,0},{2,1}}</string><key>textureRotated</key><true/><key>aliases</key><array><string>key.png</string></array>
                <key>spriteOffset</key><string>{0,0.5}</string><key>spriteSourceSize</key><string>{4,2}</string></dict>
            </dict><key>metadata</key><dict><key>format</key><integer>3</integer><key>textureFileName</key><string>page.png</string></dict></dict></plist>""",
            "new.atlas", """
            page.png
            size: 3, 2
            run
              index: 10
              bounds: 2, 0, 1, 1

            page.png
            size: 3, 2
            run
              index: 2
              bounds: 2, 1, 1, 1
            key
              bounds: 1, 0, 2, 1
              offsets: 1, 1, 4, 2
              rotate: true
            """,
            "old.pack", """

            page.png
            format: RGBA8888
            run
              xy: 2, 0
              size: 1, 1
              index: 10
            run
              xy: 2, 1
              size: 1, 1
              index: 2
            key
              rotate: true
              xy: 1, 0
              size: 2, 1
              orig: 4, 2
              offset: 1, 1
              index: -1
            """));

    final Kineo game = Kineo.builder().with(new Atlases()).build();
    final Path folder;

    /** The page has the key turned clockwise, the key turned the other way, and the two frames of the run. */
    ArtFolder(Path folder) throws IOException {
        this.folder = folder;
        BufferedImage page = new BufferedImage(3, 2, BufferedImage.TYPE_INT_ARGB);
        page.setRGB(0, 0, 3, 2, new int[] {A, B, C, B, A, D}, 0, 3);
        ImageIO.write(page, "png", folder.resolve("page.png").toFile());
    }

    Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    Picture read(String name, byte[] content) throws IOException {
        return game.resource(Files.write(folder.resolve(name), content), Picture.class);
    }

    Picture read(String name, String text) throws IOException {
        return game.resource(write(name, text), Picture.class);
    }
}
