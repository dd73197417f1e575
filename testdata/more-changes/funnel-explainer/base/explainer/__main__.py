import sys

from openai import OpenAI

from explainer.session import Limits, explain

print(explain(OpenAI(), " ".join(sys.argv[1:]), Limits()))
