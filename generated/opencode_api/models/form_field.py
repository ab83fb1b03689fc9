from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .form_boolean_field import FormBooleanField
from .form_external_field import FormExternalField
from .form_integer_field import FormIntegerField
from .form_multiselect_field import FormMultiselectField
from .form_number_field import FormNumberField
from .form_string_field import FormStringField

FormField: TypeAlias = (
    FormStringField
    | FormNumberField
    | FormIntegerField
    | FormBooleanField
    | FormMultiselectField
    | FormExternalField
    | Unknown
)
