package dev.plinth.text;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Lays text out. It loads neither HarfBuzz nor a font until the first text. */
@Component
public final class HarfBuzzTypesetter implements Typesetter {
    /** Several screens of text. */
    private static final int KEPT_CHARACTERS = 65_536;

    /** What a result costs however short its text is, in characters. */
    private static final int OVERHEAD = 16;

    private final Supplier<List<Path>> fontFolders;
    private final Recent<Request, TextBlock> recent =
            new Recent<>(KEPT_CHARACTERS, request -> request.text().length() + OVERHEAD);
    private @Nullable Press press;

    private record Request(String text, TextStyle style, TextBox box) {}

    private record Press(Fonts fonts, Shaper shaper, Glyphs glyphs) {}

    @Activate
    public HarfBuzzTypesetter(@Reference Settings settings) {
        this(() -> SystemFonts.folders(settings.text("text.fonts")));
    }

    HarfBuzzTypesetter(Supplier<List<Path>> fontFolders) {
        this.fontFolders = fontFolders;
    }

    @Override
    public synchronized TextBlock layout(String text, TextStyle style, TextBox box) {
        String read = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) : text;
        return recent.get(new Request(read, style, box), this::set);
    }

    private TextBlock set(Request request) {
        if (press == null) {
            var fonts = new Fonts(new SystemFonts(fontFolders));
            press = new Press(fonts, new Shaper(fonts), new Glyphs());
        }
        TextBox box = request.box();
        StyledText text = Markup.read(request.text(), request.style(), box);
        var lines = new ArrayList<Lines.Line>();
        for (int start = 0;
                start <= text.length() && lines.size() < Math.max(1, box.maxLines()); ) {
            int end = text.paragraphEnd(start);
            lines.addAll(
                    Lines.of(text, start, press.shaper().shape(text, start, end), box.width()));
            start = end + 1;
        }
        Face face = press.fonts().primary(request.style().font(), false, false);
        return new Composer(text, request.style(), box, face, press.glyphs())
                .compose(lines.subList(0, Math.clamp(box.maxLines(), 1, lines.size())));
    }

    @Deactivate
    synchronized void close() {
        if (press != null) {
            press.glyphs().close();
            press.shaper().close();
            press.fonts().close();
            press = null;
        }
    }
}
