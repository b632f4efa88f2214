import { fakeGitHub } from "../support/github/fake.js";
import { ticketContract } from "./tickets.js";

ticketContract(async () => (await fakeGitHub()).stage);
