package dev.plinth.component.media;

import decentraland.sdk.components.common.MediaStateOuterClass.MediaState;
import java.util.ArrayDeque;

/**
 * The states that a scene has yet to hear of. The SDK's callbacks see only the last event of a
 * tick, so each state gets a tick of its own.
 */
final class States {
    private static final int MAX_UNTOLD = 3;

    private final ArrayDeque<MediaState> untold = new ArrayDeque<>();
    private MediaState told = MediaState.MS_NONE;

    void note(MediaState state) {
        if (state != (untold.isEmpty() ? told : untold.getLast())) {
            untold.add(state);
        }
        if (untold.size() > MAX_UNTOLD) {
            untold.removeFirst();
        }
    }

    /** Moves on to the next, and returns whether that is news. */
    boolean advance() {
        MediaState before = told;
        told = untold.isEmpty() ? told : untold.removeFirst();
        return told != before;
    }

    MediaState told() {
        return told;
    }

    void resume(MediaState alreadyTold) {
        untold.clear();
        told = alreadyTold;
    }
}
