package dev.plinth.it.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.render.Color;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;

/** Tests that share one window, which each finds empty. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class InGlass {
    static final Color RED = new Color(1, 0, 0, 1);
    static final Color BLUE = new Color(0, 0, 1, 1);

    Glass glass;

    @BeforeAll
    void open() {
        glass = new Glass();
    }

    @BeforeEach
    void reset() {
        glass.reset();
    }

    @AfterAll
    void close() {
        glass.engine.close();
        assertThat(glass.engine.processLog()).noneMatch(line -> line.contains("failed"));
    }
}
