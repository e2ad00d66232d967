package dev.kineo.window;

import dev.kineo.internal.util.FileFaults;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import net.harawata.appdirs.AppDirsFactory;

/** Where the system expects a program to keep the user's data. */
public final class UserData {
    private UserData() {}

    /**
     * The folder of a game, which need not exist yet. A window gives it to a game that has none; give {@code
     * UserData::folder} to {@code KineoBuilder.saveFolder} to have it while the first scene starts.
     *
     * @param game the folder's own name
     */
    public static Path folder(String game) {
        String data = AppDirsFactory.getInstance().getUserDataDir("kineo", null, null, true);
        try {
            return Path.of(data, game);
        } catch (InvalidPathException unusable) {
            throw new IllegalStateException(
                    "this machine's locale cannot name the folder for saves, " + data + "; " + FileFaults.LOCALE_CURE,
                    unusable);
        }
    }
}
