"""Teachers and their browsers, over plain HTTP."""


def add_teacher(server, name="A colleague"):
    """`{id, key}`"""
    response = server.request("POST", "/api/teachers", server.teacher_key, json={"name": name})
    assert response.status_code == 201, response.text
    return response.json()


def create_room(server, token, **fields):
    return server.request("POST", "/api/rooms", token, json=fields).json()


def status(server, token, path="/api/rooms"):
    return server.get(path, token=token).status_code


class SignedIn:
    def __init__(self, server, secret):
        answer = server.request("POST", "/api/browser/start", json={"secret": secret}).raise_for_status().json()
        self.server, self.id, self.token, self.ticket = server, answer["id"], answer["token"], answer["ticket"]
        self.drafts_key = answer["drafts_key"]

    def remember(self, remember=True):
        """The cookie that is set."""
        body = {"ticket": self.ticket, "remember": remember}
        return self.server.request("POST", "/api/browser/ticket/remember", json=body).headers["set-cookie"]

    def reopen(self):
        """What a page that is loading gets for the ticket."""
        return self.server.request("POST", "/api/browser/ticket/resume", auth=(self.id, self.ticket)).json()

    def renew(self, **body):
        return self.server.request("POST", "/api/browser/renew", self.token, json=body).status_code
