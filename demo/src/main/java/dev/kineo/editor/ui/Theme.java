package dev.kineo.editor.ui;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import javax.swing.UIManager;

/** The two looks, which the properties files beside this class describe. */
public enum Theme {
    DARK,
    LIGHT;

    /** Makes it the look of every window. */
    public void apply() {
        if (!(UIManager.getLookAndFeel() instanceof FlatLaf)) {
            FlatInterFont.installLazy();
            FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
            FlatLaf.registerCustomDefaultsSource(Theme.class.getPackageName());
        }
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }
}
