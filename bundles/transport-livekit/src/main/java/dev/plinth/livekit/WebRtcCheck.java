package dev.plinth.livekit;

import dev.plinth.api.engine.HealthCheck;
import java.io.IOException;
import org.osgi.service.component.annotations.Component;

/** Writes an offer. A failure to load is only a warning, since all but LiveKit runs without. */
@Component
public final class WebRtcCheck implements HealthCheck {
    @Override
    public String name() {
        return "webrtc";
    }

    @Override
    public String remedy() {
        return "Install what is missing. Scenes run without WebRTC, but LiveKit rooms and voice do not.";
    }

    @Override
    public Finding examine() throws IOException {
        try {
            Natives.load();
        } catch (IOException e) {
            return new Finding(String.valueOf(e.getMessage()), remedy());
        }
        Peering.rehearse();
        return Finding.ok("WebRTC's native library loads, and writes an offer");
    }
}
