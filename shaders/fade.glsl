// The screen before this one, fading out over it.

#ifdef VERTEX
in vec4 i_opacity;
flat out float opacity;

void main() {
    opacity = i_opacity.x;
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0);
}
#else
flat in float opacity;
out vec4 fragment;

uniform sampler2D scene;

void main() {
    fragment = vec4(texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb, 1.0) * opacity;
}
#endif
