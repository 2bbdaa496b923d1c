package dev.plinth.kernel.systems;

import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.kernel.extension.Usage;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/** One observer of one component. */
record Subscription<T>(
        Attachment attachment, ComponentType<T> type, ComponentObserver<T> observer) {
    void value(int entity, ByteBuffer data) {
        Usage usage = attachment.system().usage();
        long timer = usage.startTimer();
        try {
            observer.changed(entity, type.codec().decode(data));
        } catch (IOException | BufferUnderflowException unreadable) {
            attachment.unreadable(type, entity, unreadable);
            removed(entity);
        } catch (Throwable fault) {
            attachment.fault(fault);
        }
        usage.stopTimer(timer);
    }

    void removed(int entity) {
        try {
            observer.removed(entity);
        } catch (Throwable fault) {
            attachment.fault(fault);
        }
    }
}
