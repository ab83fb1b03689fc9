from typing import TypeAlias

from ..codec import Unknown
from .geojson_feature_geometry_line_string import GeojsonFeatureGeometryLineString
from .geojson_feature_geometry_multi_line_string import GeojsonFeatureGeometryMultiLineString
from .geojson_feature_geometry_multi_point import GeojsonFeatureGeometryMultiPoint
from .geojson_feature_geometry_multi_polygon import GeojsonFeatureGeometryMultiPolygon
from .geojson_feature_geometry_point import GeojsonFeatureGeometryPoint
from .geojson_feature_geometry_polygon import GeojsonFeatureGeometryPolygon

GeojsonFeatureGeometry: TypeAlias = (
    GeojsonFeatureGeometryPoint
    | GeojsonFeatureGeometryMultiPoint
    | GeojsonFeatureGeometryLineString
    | GeojsonFeatureGeometryMultiLineString
    | GeojsonFeatureGeometryPolygon
    | GeojsonFeatureGeometryMultiPolygon
    | Unknown
)
