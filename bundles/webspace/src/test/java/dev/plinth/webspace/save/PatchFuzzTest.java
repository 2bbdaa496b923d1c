package dev.plinth.webspace.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import dev.plinth.webspace.document.Documents;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.WorldObject;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

class PatchFuzzTest {
    private static final String MOVED = "scale3d(1, 2, 3)";

    @FuzzTest
    void aMoveIsSavedOrRefusedAndChangesNoOtherObject() {
        String sample =
                """
                <!DOCTYPE html><html><head><meta charset="utf-8"></head><body><!-- é -->
                <IMG ID=picture src='a.png' STYLE='opacity:1;TRANSFORM : scale3d(2,2,2)' >
                <label id="sign001" style="color:red"><p>a</label><a id=address href=x></a></body></html>""";
        Fuzz.bytes(sample.getBytes(UTF_8))
                .words(
                        "<table>",
                        "<b>",
                        "<!--",
                        "style",
                        "utf-16",
                        "shift_jis",
                        "&quot;",
                        "/>",
                        "</body>",
                        "</a>")
                .refusal(IOException.class)
                .rounds(250)
                .check(html -> move(Edition.of(html, Documents.LOCATION), html.length));
    }

    private static void move(Edition before, int choice) throws IOException {
        List<WorldObject> objects = before.document().objects();
        String id = Fuzz.accepted(objects.stream().skip(choice % 3).findFirst()).id();
        var wanted = new LinkedHashMap<>(before.document().items());
        wanted.computeIfPresent(id, (_, fields) -> fields.with(Fields.TRANSFORM, MOVED));

        Map<String, Fields> saved = Patch.apply(before, wanted).document().items();

        assertThat(saved.get(id).text(Fields.TRANSFORM)).isEqualTo(MOVED);
        assertThat(saved.values().stream().filter(fields -> !fields.equals(saved.get(id))))
                .containsExactlyElementsOf(
                        wanted.values().stream()
                                .filter(fields -> !fields.equals(wanted.get(id)))
                                .toList());
    }
}
