# Better names for new models. ../names.yaml describes the format.
{}
