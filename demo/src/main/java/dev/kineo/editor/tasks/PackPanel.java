package dev.kineo.editor.tasks;

import com.formdev.flatlaf.FlatClientProperties;
import dev.kineo.KineoModule;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.release.Packer;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.internal.Folder;
import java.awt.Desktop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javax.swing.JFileChooser;
import javax.swing.JTextField;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.Strings;

/** Saves the game, and makes one runnable jar of it. */
public final class PackPanel extends TaskPanel {
    private static final int MOST_LISTED = 100;

    private final JTextField target = new JTextField();
    private final BooleanSupplier saver;

    /** @param saver saves every file, and gives whether it has */
    public PackPanel(Workspace workspace, BooleanSupplier saver) {
        super(
                workspace,
                "Pack",
                Glyph.PACK,
                "One file for your players",
                "Pack makes a jar that runs on Linux, Windows and macOS, with Java 17 or later.");
        this.saver = saver;
        target.setName("jar");
        target.setToolTipText("The jar to write, named from the game's folder.");
        target.putClientProperty(
                FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT,
                Widgets.iconButton(Glyph.OPEN, "Choose a place", this::choose));
        target.addActionListener(event -> workspace.current().attempt(this::start));
        option("Into", target, 260);
    }

    @Override
    public void start() {
        if (!saver.getAsBoolean()) {
            show("The game must be saved before it is packed", List.of());
            return;
        }
        Path folder = workspace.folder();
        if (target.getText().isBlank()) {
            target.setText(Objects.toString(folder.getFileName(), "game") + ".jar");
        }
        String name = Strings.CI.appendIfMissing(target.getText().strip(), ".jar");
        String first = workspace.nameOf(workspace.firstScene());
        List<KineoModule> modules = workspace.engine().modules();
        run(
                "Checking the game…",
                job -> {
                    Path jar = folder.resolve(name).normalize();
                    Packer packer = new Packer(folder, modules);
                    List<Diagnostic> warnings = packer.check(first);
                    Packer.Contents contents = packer.write(first, jar, share -> {
                        job.checkStopped();
                        job.progress(share, "Packing…");
                    });
                    return new Packed(jar, warnings, contents);
                },
                this::show);
    }

    private void show(Packed packed) {
        Path jar = packed.jar;
        List<Result> lines = new ArrayList<>();
        lines.add(new Result(
                Glyph.PLAY,
                Ink.LIVE,
                "Play " + jar.getFileName(),
                "in a window of its own, as your players will",
                () -> launch(jar)));
        lines.add(new Result(
                Glyph.OPEN,
                Ink.MUTED,
                String.valueOf(jar.getParent()),
                "is its folder",
                () -> reveal(Folder.of(jar).root())));
        packed.warnings.forEach(warning -> lines.add(Result.of(warning, workspace)));
        List<String> leftOut = packed.contents.leftOut();
        if (!leftOut.isEmpty()) {
            lines.add(new Result(Glyph.FILE, Ink.MUTED, "Left out", "since the game does not use them", null));
            leftOut.stream().limit(MOST_LISTED).map(Result::note).forEach(lines::add);
        }
        if (leftOut.size() > MOST_LISTED) {
            lines.add(Result.note("and " + (leftOut.size() - MOST_LISTED) + " more"));
        }
        show(
                "Packed %s files into %s"
                        .formatted(
                                packed.contents.packed().size(),
                                FileUtils.byteCountToDisplaySize(jar.toFile().length())),
                lines);
    }

    private void choose() {
        JFileChooser chooser = new JFileChooser(workspace.folder().toFile());
        chooser.setFileFilter(new FileNameExtensionFilter("Jars", "jar"));
        if (chooser.showDialog(this, "Choose") == JFileChooser.APPROVE_OPTION) {
            target.setText(workspace.nameOf(chooser.getSelectedFile().toPath()));
        }
    }

    private static void launch(Path jar) {
        try {
            new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-jar",
                            jar.toString())
                    .inheritIO()
                    .start();
        } catch (IOException failed) {
            throw new Refusal("%s cannot be started: %s.".formatted(jar.getFileName(), WholeFiles.reason(failed)));
        }
    }

    private static void reveal(Path folder) {
        try {
            Desktop.getDesktop().open(folder.toFile());
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException noFileManager) {
            throw new Refusal("This system cannot show the folder. The jar is in " + folder + ".");
        }
    }

    private record Packed(Path jar, List<Diagnostic> warnings, Packer.Contents contents) {}
}
