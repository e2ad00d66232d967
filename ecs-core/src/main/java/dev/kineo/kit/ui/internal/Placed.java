package dev.kineo.kit.ui.internal;

import com.artemis.Component;

/** Where a layout last put an entity. It writes only when that changes, so a child that is nudged or dragged is left alone. */
public final class Placed extends Component {
    public double x = Double.NaN;
    public double y = Double.NaN;
}
