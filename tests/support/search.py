"""A stand-in for an embedding model, and a small project to search."""

import re
from zlib import crc32

SYNONYMS = {"credentials": "password", "calendar": "date"}

FILES = {
    "app/auth.py": """import hmac

ROUNDS = 12


class Accounts:
    table = "users"

    @staticmethod
    def check_password(stored, given):
        return hmac.compare_digest(stored, given)
""",
    "app/dates.py": 'def parse_date(text):\n    return strptime(text, "%Y-%m-%d")\n',
    "web/retry.ts": "export const withBackoff = async (job) => {\n  await sleep(2 ** attempts);\n};\n",
    "README.md": "# Shop\n\nDeploy it with a container.\n",
}


class Embed:
    """Counts words, of which a few mean the same. `texts` has all that it was given."""

    def __init__(self, size=2048, salt=""):
        self.size, self.salt, self.texts = size, salt, []

    def __call__(self, texts):
        self.texts += texts
        vectors = [[0.0] * self.size for _ in texts]
        for vector, text in zip(vectors, texts, strict=True):
            for word in re.findall("[a-z]+", text.lower()):
                vector[crc32((self.salt + SYNONYMS.get(word, word)).encode()) % self.size] += 1
        return vectors


def fill(root, files):
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return root
