package dev.plinth.kernel.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class SourceMapFuzzTest {
    @FuzzTest
    void aMapGivesPositionsThatCountFromOneOrNone() {
        Fuzz.text(
                        """
                  {"version":3,"sources":["../a.ts","b.ts"],"mappings":"AAAA,SAASA,IAAI;;AACb,E,gBCiBE;ADhBF"}""")
                .words("+/", "////", "D", "gggggggB")
                .refusal(IOException.class)
                .check(
                        json -> {
                            var map = new SourceMap(new ByteArrayInputStream(json.getBytes(UTF_8)));
                            for (int place = 0; place < 36; place++) {
                                map.find(place / 6, place % 6 * 5)
                                        .ifPresent(
                                                at ->
                                                        assertThat(Math.min(at.line(), at.column()))
                                                                .isPositive());
                            }
                        });
    }

    @Test
    void aPlaceBeforeTheSourcesStartIsNone() throws IOException {
        byte[] json = "{\"sources\":[\"a.ts\"],\"mappings\":\"AACb;AADe\"}".getBytes(UTF_8);
        var map = new SourceMap(new ByteArrayInputStream(json));

        assertThat(map.find(1, 1)).isEmpty();
        assertThat(map.find(2, 1)).contains(new SourceMap.Position("a.ts", 1, 3));
    }
}
