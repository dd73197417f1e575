import configparser
import pathlib

ini = configparser.ConfigParser()
ini.read(pathlib.Path(__file__).with_name("tallier.ini"))

MODEL = ini.get("model", "name")
MAX_TURNS = ini.getint("model", "max_turns")
IMAGE = ini.get("scripts", "image")
SCRIPT_SECONDS = ini.getint("scripts", "seconds")
