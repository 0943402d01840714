// Reading the atlas. A region is its two corners in texels, and has a clear border.

uniform sampler2D atlas;
uniform float texel;  // 1 / the atlas's size

// `share` runs from 0 to 1 over the region. Beyond that it reads the border.
vec4 atlas_at(vec4 region, vec2 share) {
    vec2 at = clamp(mix(region.xy, region.zw, share), region.xy + 0.5, region.zw - 0.5);
    return textureLod(atlas, at * texel, 0.0);
}

// A software renderer runs both sides of every branch, so variants leave one out.
bool has_picture(vec4 region) {
#ifdef PLAIN
    return false;
#else
    return region.z > 0.0;
#endif
}
