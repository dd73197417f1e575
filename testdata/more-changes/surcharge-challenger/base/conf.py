import configparser
import pathlib

ini = configparser.ConfigParser()
ini.read(pathlib.Path(__file__).with_name("challenger.ini"))

MODEL = ini.get("model", "name")
ROUNDS = ini.getint("limits", "rounds")
DISPUTE_CAP = ini.getint("limits", "dispute_cents")
