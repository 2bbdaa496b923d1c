package dev.plinth.renderer.scene;

/** The bits of effects.glsl, which choose what the scene's shaders do. */
public final class Effects {
    public static final int HDR = 1;
    public static final int RICH_SKY = 2;
    public static final int SUN_SHADOWS = 4;
    public static final int OCCLUSION = 8;
    public static final int LAMPS = 16;
    public static final int LAMP_SHADOWS = 32;
    public static final int LAMP_MASKS = 64;

    private Effects() {}
}
