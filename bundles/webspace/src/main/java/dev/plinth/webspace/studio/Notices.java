package dev.plinth.webspace.studio;

import dev.plinth.api.space.Space;
import dev.plinth.webspace.edit.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the editor tells the user: in the log, and for a few seconds on the screen. */
final class Notices {
    private static final Logger LOG = LoggerFactory.getLogger(Notices.class);
    private static final double SHOWN_SECONDS = 6;
    private static final int MOST = 4;
    private static final float WIDTH = 520;

    private record Notice(String text, double at) {}

    private final Space space;
    private final Deque<Notice> shown = new ArrayDeque<>();

    Notices(Space space) {
        this.space = space;
    }

    void add(String text) {
        LOG.info("{}", text);
        shown.removeIf(notice -> notice.text.equals(text));
        shown.addFirst(new Notice(text, space.epochSeconds()));
        if (shown.size() > MOST) {
            shown.removeLast();
        }
    }

    /** Does something, or says why it cannot be done. Returns which. */
    boolean attempt(Runnable action) {
        try {
            action.run();
            return true;
        } catch (Refusal refusal) {
            add(String.valueOf(refusal.getMessage()));
            return false;
        }
    }

    void draw(Overlay overlay) {
        shown.removeIf(notice -> space.epochSeconds() - notice.at > SHOWN_SECONDS);
        overlay.toasts(
                shown.stream().map(Notice::text).toList(),
                Math.min(WIDTH, overlay.screen().width()));
    }
}
