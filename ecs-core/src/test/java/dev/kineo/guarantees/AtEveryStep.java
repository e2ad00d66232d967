package dev.kineo.guarantees;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a test once for each of several step lengths, in seconds. Each of them divides two seconds. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@ValueSource(doubles = {0.008, 1 / 60.0, 0.25, 2})
@interface AtEveryStep {}
