package dev.kineo.window;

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
        return Path.of(AppDirsFactory.getInstance().getUserDataDir("kineo", null, null, true), game);
    }
}
