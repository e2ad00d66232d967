package dev.kineo.expr.internal;

/** What is wrong with an expression as it is written, and at which of its characters. */
public final class ExpressionFault extends RuntimeException {
    private final int offset;
    private final String fault;

    public ExpressionFault(int offset, String fault) {
        super(fault, null, false, false);
        this.offset = offset;
        this.fault = fault;
    }

    public int offset() {
        return offset;
    }

    public String fault() {
        return fault;
    }
}
