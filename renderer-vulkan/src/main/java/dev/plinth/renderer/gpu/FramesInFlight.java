package dev.plinth.renderer.gpu;

import java.util.List;

/** Two frames that take turns, so that one is recorded while the device draws the other. */
public final class FramesInFlight {
    private final List<GpuFrame> frames;
    private int current;

    public FramesInFlight(Lifetime lifetime, Device device) {
        frames = List.of(new GpuFrame(lifetime, device), new GpuFrame(lifetime, device));
    }

    /** Waits for the older frame, and begins to record it anew, with room for so many uploads. */
    public GpuFrame begin(long uploadBytes) {
        current = (current + 1) % frames.size();
        GpuFrame frame = frames.get(current);
        frame.begin(uploadBytes);
        return frame;
    }
}
