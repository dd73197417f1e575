from configparser import ConfigParser

ini = ConfigParser()
ini.read("team.ini")

MODEL = ini.get("team", "model")
MAX_MESSAGES = ini.getint("team", "max_messages")
USE_DOCKER = ini.getboolean("executor", "use_docker")
