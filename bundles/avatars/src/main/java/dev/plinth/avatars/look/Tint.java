package dev.plinth.avatars.look;

/** Which of an avatar's colours a surface takes. */
public enum Tint {
    NONE,
    SKIN,
    HAIR,
    EYES,
    SHIRT
}
