package dev.plinth.kernel.systems;

/** A lease whose file may be exchanged. Its system is then attached anew, and asks again. */
public interface Perishable {
    boolean stale();
}
